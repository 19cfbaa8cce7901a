column:
  tp: Hits
