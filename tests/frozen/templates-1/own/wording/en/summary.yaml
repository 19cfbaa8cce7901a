headline:
  recommended:
    targets: "Adopt {{ g.name(model.name) }}{{ g.at_threshold(model) }}, which meets {{ g.all_targets() }}"
tested:
  both: We looked for {{ g.positives() }} among {{ g.n_items(e.dataset.rows) }}.
