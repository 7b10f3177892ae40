"""Keeps codes out of the log, where a failed request's address is printed."""

import logging
import re

_BEFORE_A_CODE = re.compile(r"(/(?:c|k|join|password|unsubscribe)/)[^/\s]+")


def hide_codes(record: logging.LogRecord) -> bool:
    record.msg, record.args = _BEFORE_A_CODE.sub(r"\1…", record.getMessage()), ()
    return True
