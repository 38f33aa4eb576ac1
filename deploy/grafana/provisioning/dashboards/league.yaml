apiVersion: 1
providers:
  - name: league
    folder: Block Zero
    type: file
    options:
      path: ${DASHBOARDS_FOLDER}
