"""The smallest workbooks that hold the given sheets. A sheet is a list of rows, and `extra` is XML after the last."""

import io
import zipfile
from datetime import time, timedelta


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def _xlsx_cell(value):
    if isinstance(value, time):
        seconds = value.hour * 3600 + value.minute * 60 + value.second + value.microsecond / 1e6
        return f'<c s="1"><v>{seconds / 86_400}</v></c>'
    if isinstance(value, timedelta):
        return f'<c s="2"><v>{value / timedelta(days=1)}</v></c>'
    return f'<c t="inlineStr"><is><t>{value}</t></is></c>' if isinstance(value, str) else f"<c><v>{value}</v></c>"


def xlsx(*sheets, extra=""):
    files, listed, links = {}, "", ""
    schema = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    for n, rows in enumerate(sheets, 1):
        data = "".join(f"<row>{''.join(map(_xlsx_cell, row))}</row>" for row in rows)
        files[f"xl/worksheets/{n}.xml"] = f"<worksheet><sheetData>{data}{extra}</sheetData></worksheet>"
        listed += f'<sheet name="Sheet{n}" sheetId="{n}" r:id="r{n}"/>'
        links += f'<Relationship Id="r{n}" Type="{schema}/worksheet" Target="worksheets/{n}.xml"/>'
    book = f'<Relationship Id="r" Type="{schema}/officeDocument" Target="xl/workbook.xml"/>'
    formats = "".join(f'<xf numFmtId="{number}"/>' for number in (0, 47, 46))  # General, mm:ss.0 and [h]:mm:ss
    files["_rels/.rels"] = f"<Relationships>{book}</Relationships>"
    files["xl/workbook.xml"] = f'<workbook xmlns:r="{schema}"><sheets>{listed}</sheets></workbook>'
    files["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    files["xl/styles.xml"] = f"<styleSheet><cellXfs>{formats}</cellXfs></styleSheet>"
    return zipped(files)


def _ods_cell(value):
    if isinstance(value, timedelta):
        minutes, seconds = divmod(value.total_seconds(), 60)
        value = time(*divmod(int(minutes), 60), int(seconds), value.microseconds)
    if isinstance(value, time):
        return f'<table:table-cell office:value-type="time" office:time-value="{value:PT%HH%MM%S.%fS}"/>'
    if isinstance(value, str):
        return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
    return f'<table:table-cell office:value-type="float" office:value="{value}"/>'


def ods(*sheets, extra=""):
    tables = ""
    for n, rows in enumerate(sheets, 1):
        data = "".join(f"<table:table-row>{''.join(map(_ods_cell, row or ['']))}</table:table-row>" for row in rows)
        tables += f'<table:table table:name="Sheet{n}">{data}{extra}</table:table>'
    files = {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "META-INF/manifest.xml": "<manifest/>"}
    return zipped(files | {"content.xml": f"<office:document-content>{tables}</office:document-content>"})
