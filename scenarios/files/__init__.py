"""Reading files as people really save them: tables, workbooks, vCards and YAML."""
