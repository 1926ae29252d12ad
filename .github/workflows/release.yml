# A tag such as v0.1.0 becomes a draft release, with a wheel and an archive for each system.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install Rust, maturin and cargo-about
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable
          python -m pip install 'maturin>=1.9,<2'
          cargo install --locked --features cli cargo-about@0.9.3
      - run: python .ci/dist.py
      - name: Install the wheel, and judge with it
        run: |
          python -m pip install --no-index target/dist/*.whl
          test "$(gridjudge --version)" = "gridjudge ${GITHUB_REF_NAME#v}"
          said=$(python -m gridjudge check fishing examples/wrong.py --quick) || test $? = 1
          grep heading_not_stored <<<"$said"
      - name: Check that it needs no Visual C++ runtime
        if: runner.os == 'Windows'
        run: test "$(grep --count --ignore-case --text 'vcruntime140' target/*/release/gridjudge.exe)" = 0
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/dist/

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
        working-directory: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
