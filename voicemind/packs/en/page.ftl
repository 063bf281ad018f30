page-rules = { part-rules }.
