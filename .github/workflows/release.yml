# Builds the installers for a version tag, and attaches them to a draft release.
name: Release
on:
  push:
    tags: ['v*']
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24 }
      - run: sudo apt-get update && sudo apt-get install -y xvfb xauth poppler-utils
      - run: FACEDOWN_CHROMIUM=$(which google-chrome) npm test
  build:
    needs: test
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24 }
      - run: npm run build
      - run: npm ci --prefix packaging
      # A deb must name a home page, and the repository is it.
      - run: node packaging/node_modules/electron-builder/cli.js --publish never "-c.extraMetadata.homepage=${{ github.server_url }}/${{ github.repository }}"
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.deb
            dist/*.dmg
            dist/*.exe
  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { path: installers, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" installers/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
