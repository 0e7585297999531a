site_name: anyscreen
site_dir: build/site
use_directory_urls: false
hooks: [docs/hooks.py]
watch: [README.md, CHANGELOG.md, CONTRIBUTING.md]
exclude_docs: |
  hooks.py
  __pycache__/

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  font: false  # the site loads nothing from other hosts
  features: [navigation.sections, navigation.footer]
  palette: {primary: black}

extra_css: [site.css]

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [tests/typeroot]  # the four folders under their installed names
          options:
            heading_level: 3
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_if_no_docstring: true
            show_root_full_path: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
            filters: ["!^_", "!^model_config$"]

nav:
  - Overview: index.md
  - tutorial.md
  - Guides:
      - guides/commands.md
      - guides/widgets.md
      - guides/pixels.md
      - guides/maps.md
      - guides/evidence.md
      - guides/safety.md
      - guides/resume.md
      - guides/episodes.md
      - guides/flows.md
      - guides/checks.md
      - guides/suites.md
      - guides/maestro.md
      - guides/replay.md
      - guides/recording.md
      - guides/python.md
      - guides/mcp.md
      - guides/fleet.md
  - Platforms:
      - platforms/web.md
      - platforms/native.md
      - platforms/android.md
      - platforms/ios.md
      - platforms/appletv.md
      - platforms/apps.md
      - platforms/computers.md
  - Policies:
      - policies/pointer.md
      - policies/teaching.md
      - policies/hosted.md
      - policies/harness.md
      - policies/gridded.md
      - policies/pointing.md
      - policies/fine-tuning.md
      - policies/serving.md
      - policies/gpu.md
      - policies/datasets.md
      - policies/evaluation.md
      - policies/corpus.md
      - policies/papers.md
  - Reference:
      - reference/cli.md
      - reference/python.md
      - reference/flows.md
      - reference/formats.md
      - reference/settings.md
      - figures.md
  - Project:
      - architecture.md
      - Extending: extending.md
      - CONTRIBUTING.md
      - CHANGELOG.md
