# For a tag such as v1.1.0: test, then publish the image to GitHub's registry and the wheel as a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  wheel:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: make lint test
      - name: The tag is the version in pyproject.toml
        run: test "$(.venv/bin/unlucky13 --version)" = "unlucky13 ${GITHUB_REF_NAME#v}"
      - run: .venv/bin/python -m build
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist

  windows:
    uses: ./.github/workflows/windows.yml

  image:
    needs: [wheel, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker build --tag unlucky13 .
      - name: The image can load the bot
        run: |
          docker run --rm --network none unlucky13 python -c "import bot.client"
          docker run --rm --network none unlucky13 unlucky13 doctor
      - name: Push
        env:
          TOKEN: ${{ github.token }}
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          image="ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}"
          docker tag unlucky13 "$image"
          docker push "$image"

  release:
    needs: [wheel, image]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
