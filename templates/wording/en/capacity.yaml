per: "{{ room.limit | amount }} {{ 'per' if e.production else 'of these' }} {{ g.n_items(room.volume) }}"
limit: >-
  The limit is {{ t('capacity.per', room=room) }}; flagging as many at random would catch about
  {{ by_luck | about }}.
cut: >-
  {{ g.name(model.name) }} flags {{ g.count(model.capacity.flags) }}, and {{ 'the top' if model.has_scores else 'a random' }}
  {{ model.capacity.limit | amount }} of those would catch about {{ model.capacity.catches_if_cut | about }}.
within: "{{ g.name(model.name) }} catches {{ 'about ' if e.production }}{{ g.count(model.use.counts.tp) }} within that limit."
compared: >-
  Only {{ t('capacity.per', room=room) }} can be flagged, so each model is judged on that many flags
  at most.
row: "{{ g.name(model.name) }}, cut to {{ model.capacity.limit | amount }} flags"
in_choice: For {{ g.names(models) }}, that means working only as many flags as the limit allows, by score or else at random.
elsewhere: >-
  At {{ g.datasets(sites) }}, the same threshold flags clearly more than the {{ room.share | percent }} that the
  limit allows.
