title: Audit of {{ evaluations | length }} tasks
name: "Model {{ g.name(name) }}"
