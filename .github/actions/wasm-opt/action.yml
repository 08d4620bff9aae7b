name: wasm-opt
description: Puts binaryen's wasm-opt on the path. Without it the page builds, but is larger.

runs:
  using: composite
  steps:
    # Ubuntu's own binaryen is years older than the compiler whose output it would read.
    - shell: bash
      run: |
        "$CONDA/bin/conda" create -qy -p "$RUNNER_TEMP/binaryen" --override-channels -c conda-forge binaryen=121
        echo "$RUNNER_TEMP/binaryen/bin" >>"$GITHUB_PATH"
