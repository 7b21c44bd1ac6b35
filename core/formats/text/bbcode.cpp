#include "core/formats/text/plainlayout.h"
#include "core/formats/text/writers.h"

#include <QRegularExpression>

namespace clgauge {
namespace {

// BBCode has no escapes. A space of no width makes a tag, mention or address unknown to the forum, and looks the same.
QString withInvisibleSpaceAfter(QString text, const QRegularExpression& starts)
{
    return text.replace(starts, QStringLiteral("\\1\u200b"));
}

QString withoutTags(const QString& text)
{
    static const QRegularExpression tagStart(R"((\[)(?=\s*[/*A-Za-z]))");
    return withInvisibleSpaceAfter(text, tagStart);
}

QString forumText(const QString& text)
{
    static const QRegularExpression linkOrSmiley(R"((@(?=\S)|[:;](?=[^\s\d])|(?i:www)(?=\.)))");
    return withInvisibleSpaceAfter(withoutTags(text), linkOrSmiley);
}

QString tagged(const char* tag, const QString& content)
{
    return QStringLiteral("[%1]%2[/%1]").arg(QLatin1String(tag), content);
}

QString codeBlock(const QString& text, const char* tag)
{
    return tagged(tag, u'\n' + withoutTags(text));
}

QString forumTable(const ReportTable& table, TextFormat dialect)
{
    const bool isXenForo = dialect == TextFormat::XenForo;
    const auto aligned = [&](qsizetype column, const QString& content) {
        return table.columns[column].isNumeric && !content.isEmpty() ? tagged("RIGHT", content) : content;
    };
    QString header;
    for (qsizetype i = 0; i < table.columns.size(); ++i) {
        const QString title = forumText(table.columns[i].title);
        header += isXenForo ? tagged("TH", aligned(i, title)) : tagged("TD", aligned(i, tagged("B", title)));
    }
    QStringList lines{isXenForo ? "[TABLE]" : "[TABLE=\"class: grid\"]", tagged("TR", header)};
    for (const QStringList& row : table.rows) {
        QString cells;
        for (qsizetype i = 0; i < row.size(); ++i)
            cells += tagged("TD", aligned(i, forumText(row[i])));
        lines << tagged("TR", cells);
    }
    return (lines << QStringLiteral("[/TABLE]")).join(u'\n');
}

QString forumBlock(const Block& block, TextFormat dialect)
{
    if (block.kind == Block::Cells)
        return forumTable(block.table, dialect);
    if (block.kind == Block::Details)
        return QStringLiteral("[SPOILER=\"%1\"]\n%2\n[/SPOILER]")
            .arg(block.lines.first(), forumTable(block.table, dialect));
    if (block.kind == Block::Commands)
        return codeBlock(block.lines.join(u'\n') + u'\n', "CODE");
    QStringList lines;
    for (const QString& line : block.lines) {
        const bool isBold = block.kind == Block::Title || block.kind == Block::Summary;
        lines << (isBold ? tagged(dialect == TextFormat::BbCode ? "b" : "B", forumText(line)) : forumText(line));
    }
    if (block.kind == Block::List)
        return tagged("LIST", QLatin1String("\n[*]") + lines.join(QLatin1String("\n[*]")) + u'\n');
    return lines.join(u'\n');
}

} // namespace

QString writeBbCode(const Document& document, TextFormat dialect)
{
    constexpr int codeWidth = 96;
    QStringList parts;
    Document aligned;
    for (const Block& block : document) {
        const bool isHeadline = aligned.isEmpty() && (block.kind == Block::Title || block.kind == Block::Summary);
        if (block.kind == Block::Picture)
            continue;
        if (dialect == TextFormat::BbCode && !isHeadline)
            aligned << block;
        else
            parts << forumBlock(block, dialect);
    }
    if (!aligned.isEmpty())
        parts << codeBlock(layOutPlain(aligned, codeWidth), "code");
    return parts.join(dialect == TextFormat::BbCode ? "\n" : "\n\n") + u'\n';
}

} // namespace clgauge
