# Tests every change, and publishes main. In the repository's settings, set Pages' source to "GitHub Actions".
name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      # With micromamba on PATH, set-up takes prebuilt tools and a pinned Rust.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/guess-the-price
            ~/.cargo/registry
            target
          key: build-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'xtask/src/tools/**') }}
      # The picture of a link preview needs the site's full address.
      - id: pages
        if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
        # Where Pages is not set up, the tests still run.
        continue-on-error: true
      - run: cargo xtask test
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - run: cargo xtask test matrix

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
