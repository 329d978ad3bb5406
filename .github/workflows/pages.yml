# Publishes dist/ to GitHub Pages. In the repository's settings, set Pages' source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/backtrack-lab
          key: tools-${{ runner.os }}-${{ hashFiles('crates/xtask/src/tools.rs', 'Cargo.lock') }}
          restore-keys: tools-${{ runner.os }}-
      - run: rustup update stable && rustup default stable
      - name: Build the page and check its size
        run: cargo xtask test size
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
