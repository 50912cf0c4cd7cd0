name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  page:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup default stable
      # The test command installs system packages only as root. This one has two names.
      - run: |
          sudo apt-get update
          sudo apt-get install --yes webkitgtk-webdriver || sudo apt-get install --yes webkit2gtk-driver
      - run: cargo xtask test
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: dist/divisor-nim.html

  archive:
    needs: page
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, macos-26-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup default stable
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: dist
      - run: cargo xtask dist --page dist/divisor-nim.html
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.os }}
          path: dist/divisor-nim-*

  wheel:
    needs: page
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-26-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: rustup update stable && rustup default stable
      - run: cargo xtask notices LICENSE-THIRD-PARTY
      - uses: PyO3/maturin-action@v1
        with:
          args: --locked --release --out dist
          manylinux: auto
          rust-toolchain: stable
      - run: pip install -r python/requirements.txt dist/*.whl && pytest
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: dist/*.whl

  sources:
    needs: page
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: rustup update stable && rustup default stable
      # Cargo builds each crate again from its package.
      - run: cargo package --locked -p divisor-nim-engine -p divisor-nim-club -p divisor-nim-machine -p divisor-nim
      - run: pip install -r python/requirements.txt && maturin sdist --out dist
      - run: pip install dist/*.tar.gz && pytest
      - uses: actions/upload-artifact@v7
        with:
          name: sdist
          path: dist/*.tar.gz

  release:
    needs: [archive, wheel, sources]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --notes "CHANGELOG.md, in each archive, says what has changed."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
