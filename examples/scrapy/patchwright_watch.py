"""A Scrapy spider middleware that has Patchwright judge the items of each page.

Settings: SPIDER_MIDDLEWARES = {"patchwright_watch.Watch": 950}
Environment: PATCHWRIGHT_URL and PATCHWRIGHT_TOKEN. The source is named after the spider.
"""

import asyncio
import json
import os

import requests
from itemadapter import ItemAdapter, is_item


def post(path, response, rows, **fields):
    return requests.post(
        f"{os.environ['PATCHWRIGHT_URL']}/api/{path}",
        headers={"Authorization": f"Bearer {os.environ['PATCHWRIGHT_TOKEN']}"},
        data={"url": response.url, **fields},
        files={"page": ("page", response.text, "text/html; charset=utf-8"), "rows": json.dumps(rows, default=str)},
        timeout=120,
    )


class Watch:
    def __init__(self, crawler):
        self.crawler = crawler

    @classmethod
    def from_crawler(cls, crawler):
        return cls(crawler)

    async def process_spider_output(self, response, result, spider=None):
        spider = self.crawler.spider
        output = [each async for each in result]
        rows = [ItemAdapter(each).asdict() for each in output if is_item(each)]
        reply = await asyncio.to_thread(post, f"sources/{spider.name}/checks", response, rows)
        if reply.status_code == 404:  # The first run: its rows become the baseline.
            reply = await asyncio.to_thread(post, "sources", response, rows, name=spider.name)
        check = reply.json()
        if not reply.ok:
            spider.logger.error("Patchwright: %s", check["detail"])
        elif check.get("outcome", "healthy") != "healthy":
            spider.logger.warning("Patchwright: %s. %s", check["outcome"], check["reason"])
            output = [each for each in output if not is_item(each)] + (check["rescued"] or [])
        for each in output:
            yield each
