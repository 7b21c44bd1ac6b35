#include "core/formats/text/reporttext.h"

#include "core/formats/text/post.h"
#include "core/formats/text/records.h"
#include "core/formats/text/writers.h"
#include "core/model/text.h"

namespace clgauge {

QByteArray renderReports(const QList<Report>& reports, TextFormat format, const TextOptions& options)
{
    if (isForPrograms(format))
        return renderTable(recordsOf(reports), format);

    Document document;
    for (qsizetype i = 0; i < reports.size(); ++i) {
        Report report = narrowed(reports[i], options.rows);
        if (const QString title = oneLine(options.title); !title.isEmpty())
            report.title = title == report.title ? title : QStringLiteral("%1 – %2").arg(title, report.title);
        document << Post::of(report, options.pictures.value(i));
    }
    if (format != TextFormat::Text)
        document << Post::footer();
    return renderDocument(document, format);
}

} // namespace clgauge
