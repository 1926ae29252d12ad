# Judges the solutions that a pull request changes, and puts the result in the job's summary.
# Save it as .github/workflows/judge.yml, and set the repository variable GRIDJUDGE_GIT to the
# address that you clone gridjudge from.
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

      - id: installed
        uses: actions/cache@v4
        with:
          path: ~/.cargo/bin/gridjudge
          # Change the key to get a newer gridjudge.
          key: gridjudge-1

      - name: Install gridjudge
        if: steps.installed.outputs.cache-hit != 'true'
        env:
          ADDRESS: ${{ vars.GRIDJUDGE_GIT }}
        # Outside the checkout, whose files could change what cargo runs.
        working-directory: ${{ runner.temp }}
        run: cargo install --locked --git "$ADDRESS" gridjudge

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
