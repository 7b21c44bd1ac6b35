#include "core/formats/text/writers.h"

namespace clgauge {
namespace {

constexpr auto pageTemplate = R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>%1</title>
<style>
:root { color-scheme: light dark; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 56rem; margin: 2rem auto; padding: 0 1rem; }
h1, p, li { overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; margin: 2rem 0 .5rem; }
ul { padding-left: 1.2rem; }
.table { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .6rem; text-align: left; vertical-align: top; border-bottom: 1px solid #8884; }
th { border-bottom: 2px solid #8888; }
tbody tr:hover, pre { background: #8882; }
.number { text-align: right; white-space: nowrap; }
pre { padding: .6rem .8rem; border-radius: 4px; white-space: pre-wrap; overflow-wrap: anywhere; }
img { display: block; width: 690px; max-width: 100%; margin: 1.5rem 0; border: 1px solid #8884; border-radius: 4px; }
details { margin: 1rem 0; }
footer { opacity: .7; font-size: .85rem; }
</style>
</head>
<body>
%2</body>
</html>
)";

QString element(const QString& tag, const QString& text, bool isNumeric = false)
{
    return QStringLiteral("<%1%2>%3</%1>").arg(tag, isNumeric ? " class=\"number\"" : "", text.toHtmlEscaped());
}

QString htmlTable(const ReportTable& table)
{
    QString html = QStringLiteral("<div class=\"table\"><table>\n<thead><tr>");
    for (const ReportTable::Column& column : table.columns)
        html += element("th", column.title, column.isNumeric);
    html += QLatin1String("</tr></thead>\n<tbody>\n");
    for (const QStringList& row : table.rows) {
        html += QLatin1String("<tr>");
        for (qsizetype i = 0; i < row.size(); ++i)
            html += element("td", row[i], table.columns[i].isNumeric);
        html += QLatin1String("</tr>\n");
    }
    return html + QLatin1String("</tbody>\n</table></div>\n");
}

QString htmlBlock(const Block& block)
{
    const auto each = [&](const char* tag) {
        QString html;
        for (const QString& line : block.lines)
            html += element(tag, line) + u'\n';
        return html;
    };
    switch (block.kind) {
    case Block::Title:
        return each("h1");
    case Block::Summary:
        return "<p>" + each("strong").trimmed().replace(u'\n', QLatin1String("<br>\n")) + "</p>\n";
    case Block::Paragraph:
        return each("p");
    case Block::List:
        return "<ul>\n" + each("li") + "</ul>\n";
    case Block::Cells:
        return htmlTable(block.table);
    case Block::Details:
        return "<details>\n" + each("summary") + htmlTable(block.table) + "</details>\n";
    case Block::Commands:
        return each("pre");
    case Block::Picture:
        return QStringLiteral("<img alt=\"%1\" src=\"data:image/png;base64,%2\">\n")
            .arg(block.lines.join(u' ').toHtmlEscaped(), QLatin1String(block.png.toBase64()));
    case Block::Footer:
        break;
    }
    return each("footer");
}

} // namespace

QString writeHtml(const Document& document)
{
    QString body;
    for (const Block& block : document)
        body += htmlBlock(block);
    const bool hasTitle = !document.isEmpty() && document.first().kind == Block::Title;
    const QString title = hasTitle ? document.first().lines.join(u' ') : QStringLiteral("clgauge");
    return QString::fromUtf8(pageTemplate).arg(title.toHtmlEscaped(), body);
}

} // namespace clgauge
