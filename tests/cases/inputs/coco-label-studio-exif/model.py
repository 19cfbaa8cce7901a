def predict(images):
    return [
        [("card", 0.9, *im.convert("L").point(lambda v: 255 * (v > 128)).getbbox())]
        for im in images
    ]
