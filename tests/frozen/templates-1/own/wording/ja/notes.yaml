heading: ご注意
