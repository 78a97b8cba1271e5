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
          # Linux binaries are static, so they need no C library at all.
          - { target: linux-x64, triple: x86_64-unknown-linux-musl, runner: ubuntu-24.04 }
          - { target: linux-arm64, triple: aarch64-unknown-linux-musl, runner: ubuntu-24.04 }
          - { target: darwin-x64, triple: x86_64-apple-darwin, runner: ubuntu-24.04 }
          - { target: darwin-arm64, triple: aarch64-apple-darwin, runner: ubuntu-24.04 }
          - { target: win32-x64, triple: x86_64-pc-windows-gnu, runner: ubuntu-24.04 }
          # The engine's bindings for this platform are for MSVC only, which zig cannot stand in for.
          - { target: win32-arm64, triple: aarch64-pc-windows-msvc, runner: windows-11-arm }
    name: build ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    env:
      BINARY: looplens${{ startsWith(matrix.target, 'win32') && '.exe' || '' }}
      LOOPLENS_TARGET: ${{ matrix.target }}
      TRIPLE: ${{ matrix.triple }}
      # So that the binary runs without the Visual C++ redistributable.
      CARGO_TARGET_AARCH64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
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
          rustup toolchain install 1.95.0 --profile minimal --target "$TRIPLE" --no-self-update
          build=build
          if [ "$RUNNER_OS" = Linux ]; then
            python3 -m venv "$RUNNER_TEMP/zig"
            "$RUNNER_TEMP/zig/bin/pip" install cargo-zigbuild==0.24.1 ziglang==0.15.2
            PATH=$RUNNER_TEMP/zig/bin:$PATH build=zigbuild
          fi
          cargo +1.95.0 "$build" --release --locked --target "$TRIPLE"
          echo "LOOPLENS_BIN=$GITHUB_WORKSPACE/target/$TRIPLE/release/$BINARY" >> "$GITHUB_ENV"

      - name: Package the extension
        working-directory: editors/vscode
        run: |
          npm ci && npm run package
          if [[ $LOOPLENS_TARGET = linux-* ]]; then LOOPLENS_TARGET=alpine-${LOOPLENS_TARGET#linux-} npm run package; fi

      - name: Package the binary
        run: |
          node npm/pack.mjs "$LOOPLENS_BIN" dist "$LOOPLENS_TARGET"
          # Every platform packs the launcher; one copy is enough.
          if [ "$LOOPLENS_TARGET" != linux-x64 ]; then rm dist/looplens-[0-9]*.tgz; fi
          mv editors/vscode/*.vsix dist
          tar -czf "dist/looplens-$LOOPLENS_TARGET.tar.gz" LICENSE -C "target/$TRIPLE/release" "$BINARY"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x64, runner: ubuntu-24.04 }
          - { platform: linux-arm64, runner: ubuntu-24.04-arm }
          - { platform: darwin-x64, runner: macos-15-intel }
          - { platform: darwin-arm64, runner: macos-15 }
          - { platform: win32-x64, runner: windows-2025 }
          - { platform: win32-arm64, runner: windows-11-arm }
    name: try ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: ${{ matrix.platform }}

      - name: Check that the binary runs
        run: |
          tar -xzf looplens-*.tar.gz
          echo 'setTimeout(() => console.log("ready"))' | ./looplens run - --format json | grep '"ready"'

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$(./looplens --version)" = "looplens ${GITHUB_REF_NAME#v}"

  draft:
    if: github.ref_type == 'tag'
    needs: try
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
