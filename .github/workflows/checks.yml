# Runs the tests on Linux, Windows and macOS. Then it builds a package for each system but Linux, starts that, and keeps
# a screenshot and the logs as the artifact `start-SYSTEM`.
name: Checks

on: [push, pull_request]

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    # The tests install Debian's browsers, which Ubuntu has only as snaps.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v5
        # The API is compared with that of each released commit.
        with: { fetch-depth: 0 }
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - uses: mamba-org/setup-micromamba@v2
        with: { init-shell: none }
      - run: rustup component add clippy rustfmt
      - run: .ci/run
      - run: cargo xtask platforms

  tests:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-26]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    env:
      # The app's own compiler, whatever other the runner has on its PATH.
      WGPU_DX12_COMPILER: fxc
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - run: rustup update stable --no-self-update
      - run: cargo xtask test

  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - run: rustup update stable
      - run: cargo xtask web
      - uses: actions/upload-artifact@v4
        with: { name: web, path: dist/web }
      - run: node --test .github/start/watch.test.js

  start:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, kinds: msi, runner: windows-2025 }
          - { system: macos, kinds: dmg, runner: macos-26 }
          - { system: ios, kinds: ios-simulator, runner: macos-26 }
          - { system: android, kinds: android-emulator, runner: ubuntu-24.04 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/package
        with:
          kinds: ${{ matrix.kinds }}

      - if: matrix.system != 'android'
        run: node .github/start/main.js ${{ matrix.system }}

      - if: matrix.system == 'android'
        run: .github/sign-android
      - name: Make room for the emulator, and let it use KVM
        if: matrix.system == 'android'
        run: |
          rm -rf target
          echo 'KERNEL=="kvm", MODE="0666"' | sudo tee /etc/udev/rules.d/99-kvm.rules
          sudo udevadm control --reload-rules
          sudo udevadm trigger --settle --name-match=kvm
      - if: matrix.system == 'android'
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          # An image without the Play Store lets adb be root, and so read the log of a release build.
          target: google_apis
          arch: x86_64
          profile: pixel_2
          cores: 4
          ram-size: 4096M
          script: node .github/start/main.js android

      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: start-${{ matrix.system }}
          path: dist/start
