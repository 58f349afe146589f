name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --component clippy,rustfmt && rustup default 1.95
      - run: cargo fmt --check
      - run: cargo clippy --locked --lib --bins --tests -- -D warnings
      - run: cargo test --locked
      - run: cargo build --release --locked

      - name: Package for Debian and Ubuntu
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y dpkg-dev librsvg2-bin
          DEBFULLNAME="$(git log -1 --format=%cn)" DEBEMAIL="$(git log -1 --format=%ce)" packaging/deb
          mkdir dist && cp target/debian/*.deb dist

      - name: Package for Windows
        if: runner.os == 'Windows'
        run: 7z a dist/twinfold-windows.zip ./target/release/twinfold.exe LICENSE README.md ./assets/fonts/OFL.txt

      - name: Package for macOS
        if: runner.os == 'macOS'
        run: |
          app=Twinfold.app/Contents
          mkdir -p dist "$app/MacOS" "$app/Resources"
          cp target/release/twinfold "$app/MacOS"
          cp packaging/Info.plist "$app"
          cp LICENSE assets/fonts/OFL.txt "$app/Resources"
          sips -s format icns assets/twinfold.png --out "$app/Resources/twinfold.icns"
          codesign --force --sign - Twinfold.app
          ditto -c -k --keepParent Twinfold.app dist/twinfold-macos.zip

      - uses: actions/upload-artifact@v4
        with:
          name: twinfold-${{ runner.os }}
          path: dist
