in_use: 陽性{{ e.advice.prevalence | share }}の場合
rest: ほかの{{ n }}指標は付録に示します。
