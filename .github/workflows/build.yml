name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: python
          path: dist/batak_desktop-*

  tests:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, python: "3.15" }
          - { os: windows-2025, python: "3.11" }
          - { os: macos-15, python: "3.13" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python tools/test.py

  bundles:
    if: github.event_name != 'pull_request'
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, bundle: linux }
          - { os: windows-2025, bundle: windows }
          - { os: macos-15, bundle: macos }
          - { os: macos-15-intel, bundle: macos }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      SIGNS: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: matrix.bundle != 'macos'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none

      - name: Install NSIS
        if: matrix.bundle == 'windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"

      - name: Unlock the Apple credentials
        if: matrix.bundle == 'macos' && env.SIGNS == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain-db"
          password=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -s -k "$password" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain" login.keychain-db
          echo "MACOS_SIGNING_IDENTITY=$IDENTITY" >>"$GITHUB_ENV"
          if [ -n "$APPLE_ID" ]; then
            xcrun notarytool store-credentials batak --keychain "$keychain" \
              --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
            echo "MACOS_NOTARY_PROFILE=batak" >>"$GITHUB_ENV"
            echo "MACOS_NOTARY_KEYCHAIN=$keychain" >>"$GITHUB_ENV"
          fi

      - run: python packaging/build.py ${{ matrix.bundle }}

      - name: Play a hand from the .deb and the tarball, on a Turkish system
        if: matrix.bundle == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y locales xvfb ./dist/*.deb
          sudo localedef -i tr_TR -f UTF-8 tr_TR.UTF-8
          export LC_ALL=tr_TR.UTF-8
          test "$(locale decimal_point)" = ,
          xvfb-run -a batak watch --hands 1 --fast --exit
          xvfb-run -a python packaging/check.py native
      - name: Play a hand from the bundle
        if: matrix.bundle != 'linux'
        run: python packaging/check.py native
      - name: Play a hand from the installer
        if: matrix.bundle == 'windows'
        run: |
          installer=(dist/*-setup.exe)
          "${installer[0]}" //S
          "$LOCALAPPDATA/Programs/Batak/Batak.exe" watch --hands 1 --fast --exit | cat

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: |
            dist/Batak-*
            dist/*.deb

  release:
    if: github.ref_type == 'tag'
    needs: [checks, tests, bundles]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Refuse a tag that is not the version
        run: test -f "batak_desktop-${GITHUB_REF_NAME#v}.tar.gz"
      - name: Attach the files and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          files=(*)
          sha256sum -- "${files[@]}" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes "${files[@]}" SHA256SUMS
