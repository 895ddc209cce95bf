name: Test, and publish on GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: ~/.cache/patience
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
      - id: pages
        uses: actions/configure-pages@v6
      - run: rustup update stable
      - run: sudo apt-get update && sudo apt-get install -y nginx webkit2gtk-driver xvfb
      - run: scripts/test
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - run: scripts/test-other-browsers --built
      # The very files that were tested.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  install:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - run: scripts/test-install

  publish:
    needs: [test, install]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
