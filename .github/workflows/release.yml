# A tag such as v1.0.0 builds every package into a draft release, and publishes the web build.
# Started by hand, it does the same but for the release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  web:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    outputs:
      address: ${{ steps.pages.outputs.base_url }}/
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - id: pages
        uses: actions/configure-pages@v5
      - run: rustup update stable
      - run: cargo xtask web
        env:
          IVYHOLM_WEB_ADDRESS: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v4
        with: { path: dist/web }
      - uses: actions/upload-artifact@v4
        with: { name: web, path: dist/web }

  pages:
    needs: web
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  package:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux package runs on systems as new as the one that built it.
          - { kinds: deb appimage, runner: ubuntu-22.04 }
          - { kinds: android, runner: ubuntu-24.04 }
          - { kinds: dmg, runner: macos-15 }
          - { kinds: ios, runner: macos-15 }
          - { kinds: msi, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    defaults:
      run: { shell: bash }
    env:
      IVYHOLM_WEB_ADDRESS: ${{ needs.web.outputs.address }}
      IVYHOLM_WEB_BUILD: ${{ github.workspace }}/dist/web
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - uses: actions/download-artifact@v5
        with: { name: web, path: dist/web }
      - run: rustup update stable --no-self-update

      - if: matrix.kinds == 'android'
        uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 21 }
      # NDK 28 and later lay libraries out for the 16 kB pages of newer phones.
      - if: matrix.kinds == 'android'
        run: echo "NDK_HOME=$ANDROID_NDK_LATEST_HOME" >> "$GITHUB_ENV"

      - run: cargo xtask package ${{ matrix.kinds }}

      # Android installs nothing unsigned. Without a key among the secrets, each release gets a key of its own, and so
      # cannot be installed over the one before.
      - name: Sign for Android
        if: matrix.kinds == 'android'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          store="$RUNNER_TEMP/ivyholm.p12"
          if [ -n "$KEYSTORE" ]; then
            base64 --decode <<< "$KEYSTORE" > "$store"
          else
            PASSWORD="$(openssl rand -hex 16)"
            keytool -genkeypair -keystore "$store" -storepass:env PASSWORD -alias ivyholm -keyalg RSA -validity 10000 -dname CN=Ivyholm
          fi
          signers=("$ANDROID_HOME"/build-tools/*/apksigner)
          "${signers[-1]}" sign --ks "$store" --ks-pass env:PASSWORD --out "$RUNNER_TEMP/Ivyholm.apk" dist/*.apk
          jarsigner -keystore "$store" -storepass:env PASSWORD -signedjar "$RUNNER_TEMP/Ivyholm.aab" dist/*.aab ivyholm
          rm dist/*.apk dist/*.aab
          mv "$RUNNER_TEMP"/Ivyholm.{apk,aab} dist/

      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ strategy.job-index }}
          path: dist/*.*
          if-no-files-found: error

  release:
    # A platform that fails to build does not hold back the others.
    if: ${{ !cancelled() && needs.package.result != 'skipped' && github.ref_type == 'tag' }}
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with: { pattern: package-*, path: packages, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
