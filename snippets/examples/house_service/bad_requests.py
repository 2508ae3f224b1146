"""What the service says to requests that are wrong, or only unusual."""

import contextlib
import http.client
import json
import textwrap

from snippets.house_prices.sales import read_sales
from snippets.house_prices.schemas import EXAMPLE_HOUSE
from snippets.house_prices.server import serving
from snippets.house_prices.training import train_house_model

house = EXAMPLE_HOUSE
requests = [
    ("/predict", house | {"area": "large"}),
    ("/predict", house | {"fireplace": 1}),
    ("/predict/batch", {"houses": [house, house | {"overall_qual": 11}]}),
    ("/predict", house | {"garage_cars": 0, "garage_area": 800}),
    ("/predict", house | {"area": 250}),
    ("/predict", house | {"neighborhood": "Gilbret"}),
    ("/predict", house | {"neighborhood": "Riverside"}),
]
headers = {"Content-Type": "application/json"}
small = train_house_model(read_sales(2006, 2006), trees=5)  # prices do not matter here

with serving(small) as port:
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port)) as link:
        for path, body in requests:
            link.request("POST", path, json.dumps(body), headers)
            reply = link.getresponse()
            answer = json.load(reply)
            for problem in answer["warnings" if reply.status == 200 else "errors"]:
                line = f"{reply.status} {problem['field']}: {problem['message']}"
                print(textwrap.fill(line, 50, subsequent_indent="    "))

answers = small.predict(read_sales(2006, 2010))  # the same checks, without HTTP
slips = [a for a in answers if any("others" in w for w in a["warnings"])]
print(f"\nreal sales priced: {len(answers):,}")
print(f"warned that fields disagree: {len(slips)}")
