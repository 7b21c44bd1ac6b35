#include "core/formats/text/reporttext.h"

#include "core/formats/text/post.h"
#include "core/formats/text/records.h"
#include "core/formats/text/texts.h"
#include "core/formats/text/writers.h"
#include "core/model/text.h"
#include "core/report/columns.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

Document postsOf(const QList<Report>& reports, TextFormat format, const TextOptions& options)
{
    Document document;
    for (qsizetype i = 0; i < reports.size(); ++i) {
        Report report = narrowed(reports[i], options.rows);
        Heading& heading = report.heading;
        if (const QString title = oneLine(options.title); !title.isEmpty() && title != heading.title)
            heading.title = QStringLiteral("%1 – %2").arg(title, heading.title);
        document << postOf(report, options.pictures.value(i));
        if (format != TextFormat::Discord)
            document << functionTablesOf(report);
        if (options.rows.kind == RowChoice::Changed && foldsDetails(format) && !heading.leftOut.isEmpty()) {
            const ReportTable all = tableOf(narrowed(reports[i], {RowChoice::All}));
            document << Block{Block::Details, {PostText::tr("All %n row(s)", nullptr, all.rows.size())}, all};
        }
    }
    if (format != TextFormat::Text)
        document << Block{Block::Footer, {PostText::tr("Made with %1.").arg(Wording::tool(Tool::clgauge()))}};
    return document;
}

// To fit into one message, a post first loses its system and its commands, and then its least telling rows.
Document discordPostsOf(QList<Report> reports, TextOptions options)
{
    const auto isTooLong = [](const Document& document) {
        return writeDiscord(document, std::numeric_limits<qsizetype>::max()).size() > discordLetters;
    };
    Document document = postsOf(reports, TextFormat::Discord, options);
    for (Report& report : reports) {
        report.heading.system.clear();
        report.heading.commands = {};
    }
    for (const int rows : {40, 24, 20, 16, 13, 10, 8, 6, 4, 3, 2, 1}) {
        if (!isTooLong(document))
            break;
        options.rows.mostRows = rows;
        document = postsOf(reports, TextFormat::Discord, options);
    }
    return document;
}

} // namespace

QByteArray renderReports(const QList<Report>& reports, TextFormat format, const TextOptions& options)
{
    if (isForPrograms(format))
        return renderTable(recordsOf(reports), format);
    return renderDocument(
        format == TextFormat::Discord ? discordPostsOf(reports, options) : postsOf(reports, format, options), format);
}

} // namespace clgauge
