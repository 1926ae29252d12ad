# Judges the solutions that a pull request changes, and puts the result in the job's summary.
# Save it as .github/workflows/judge.yml, and commit gridjudge's wheel for Linux (x86-64)
# in the folder .github.
name: Judge

# A pull request holds somebody's code, which this runs. So it must stay `pull_request`, with a token
# that can only read, and with no secrets.
on: pull_request

permissions:
  contents: read

jobs:
  judge:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          # The merge commit and its parents, to see what has changed.
          fetch-depth: 2
          persist-credentials: false

      - name: Install gridjudge
        # Outside the checkout, where a solution called random.py would stand in for Python's module.
        working-directory: ${{ runner.temp }}
        run: pipx install "$GITHUB_WORKSPACE"/.github/gridjudge-*manylinux*x86_64.whl

      - name: Install PyPy
        run: sudo apt-get update -qq && sudo apt-get install -y -qq pypy3

      - name: Judge the changed files
        shell: bash
        # With ./ before it, no file's name is taken for an option or a problem.
        run: |
          mapfile -d '' files < <(git diff -z --name-only --diff-filter=d HEAD^1 HEAD)
          ((${#files[@]})) || exit 0
          status=0
          gridjudge check "${files[@]/#/./}" --lang ko --report "$RUNNER_TEMP/report.md" || status=$?
          if [[ -f $RUNNER_TEMP/report.md ]]; then
            cat "$RUNNER_TEMP/report.md" >>"$GITHUB_STEP_SUMMARY"
          fi
          exit "$status"
