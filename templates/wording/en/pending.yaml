headline: "No results yet: the labels are not final"
age: "{{ m.days | exact }} {{ g.plural(m.days, 'day') }}"
why: >-
  {{ g.n_items(count) }} {{ g.plural(count, 'is', 'are') }} pending. A label takes {{ t('pending.age') }} to become
  final, and as of {{ m.as_of | date }} no {{ g.items(1) }} in the test set is that old.
meaning: No model was judged, so this report neither confirms nor questions any earlier result.
next: The first results can come from labels exported on {{ m.next | date }} or later.
only: The results on this page are for {{ g.name(e.name) }} only.
line: >-
  <b>{{ g.name(e.name) }} has no results yet.</b> Its {{ g.n_items(e.dataset.pending) }}
  {{ g.plural(e.dataset.pending, 'was', 'were') }} less than {{ t('pending.age') }} old on {{ m.as_of | date }}, so no
  label is final.
counted: "{{ d.pending | amount }} {{ g.plural(d.pending, 'was', 'were') }} too recent to have a final label."
