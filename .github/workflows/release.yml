# Builds the binary, the .vsix and the npm packages for each platform.
# A version tag also drafts a GitHub release; nothing is sent to a registry.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Ubuntu, because a binary needs the glibc that it was built with, or a later one.
          - { target: linux-x64, runner: ubuntu-22.04, binary: looplens }
          - { target: linux-arm64, runner: ubuntu-22.04-arm, binary: looplens }
          - { target: darwin-x64, runner: macos-15-intel, binary: looplens }
          - { target: darwin-arm64, runner: macos-15, binary: looplens }
          - { target: win32-x64, runner: windows-2022, binary: looplens.exe }
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    env:
      LOOPLENS_BIN: ${{ github.workspace }}/target/release/${{ matrix.binary }}
      LOOPLENS_TARGET: ${{ matrix.target }}
      # So that the binary runs without the Visual C++ redistributable.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 26
          package-manager-cache: false

      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          cargo +stable build --release --locked --bin looplens

      - name: Check that the binary runs
        run: echo 'setTimeout(() => console.log("ready"))' | "$LOOPLENS_BIN" run - --format json | grep '"ready"'

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$("$LOOPLENS_BIN" --version)" = "looplens ${GITHUB_REF_NAME#v}"

      - name: Package the extension
        working-directory: editors/vscode
        run: npm ci && npm run package

      - name: Package the binary
        env:
          BINARY: ${{ matrix.binary }}
        run: |
          node npm/pack.mjs "$LOOPLENS_BIN" dist "$LOOPLENS_TARGET"
          # Every platform packs the launcher; one copy is enough.
          if [ "$LOOPLENS_TARGET" != linux-x64 ]; then rm dist/looplens-[0-9]*.tgz; fi
          mv editors/vscode/*.vsix dist
          tar -czf "dist/looplens-$LOOPLENS_TARGET.tar.gz" LICENSE -C target/release "$BINARY"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- looplens-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes SHA256SUMS looplens-*
