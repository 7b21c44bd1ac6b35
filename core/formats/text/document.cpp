#include "core/formats/text/document.h"

#include "core/formats/text/writers.h"

namespace clgauge {

Document withEachText(Document document, const std::function<QString(const QString&)>& rewrite)
{
    for (Block& block : document) {
        std::ranges::transform(block.lines, block.lines.begin(), rewrite);
        for (ReportTable::Column& column : block.table.columns)
            column.title = rewrite(column.title);
        for (QStringList& row : block.table.rows)
            std::ranges::transform(row, row.begin(), rewrite);
    }
    return document;
}

QByteArray renderDocument(const Document& document, TextFormat format)
{
    switch (format) {
    case TextFormat::Markdown:
    case TextFormat::Reddit:
        return writeMarkdown(document, format).toUtf8();
    case TextFormat::Discord:
        return writeDiscord(document, letterLimit(format).value()).toUtf8();
    case TextFormat::BbCode:
    case TextFormat::XenForo:
    case TextFormat::VBulletin:
        return writeBbCode(document, format).toUtf8();
    case TextFormat::Ascii:
        return writeAscii(document).toUtf8();
    case TextFormat::Html:
        return writeHtml(document).toUtf8();
    default:
        return writeTerminalText(document).toUtf8();
    }
}

} // namespace clgauge
