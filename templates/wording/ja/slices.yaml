topic: 苦手な条件

heading:
  one: "{{ g.name(model.name) }}は、{{ g.slice(weak[0]) }}で成績が下がります"
  several: "{{ g.name(model.name) }}は、{{ weak | length }}区分で成績が下がります"
  none: "{{ g.name(model.name) }}の成績が明確に下がる区分はありません"
  small: どの区分も、評価するにはデータが少なすぎます
intro: テストデータを{{ g.quotes(columns) }}で区分しました。
finding: "{{ g.slice(slice) }}の{{ g.measure(name) }}は{{ slice.metrics[name] | estimate }}で、全体では{{ model.metrics[name] | estimate }}です。"
none: 区分間の差は偶然の範囲内です。ただし、信頼区間が広い区分には弱点が隠れている可能性があります。
rows: 件数
blank: （空欄）
too_small: データ不足
worse: 低調

small:
  binary: どちらかのクラスが10{{ g.unit() }}未満の区分は、データ不足としています。
  multiclass: "{{ g.items() }}が10{{ g.unit() }}未満の区分は、データ不足としています。"
comparable: 適合率は区分ごとの陽性の割合に左右されるため、示していません。
