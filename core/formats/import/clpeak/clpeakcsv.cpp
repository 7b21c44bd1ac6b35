#include "core/formats/import/clpeak/clpeakentries.h"
#include "core/formats/import/limits.h"
#include "core/formats/import/readers.h"
#include "core/model/error.h"

#include <QRegularExpression>

namespace clgauge::importing {
namespace {

// Takes one record off the front of the text. A quoted field may hold separators, line ends and doubled quotes.
QStringList takeRecord(QStringView& text, QChar separator)
{
    QStringList fields{QString()};
    bool quoted = false;
    bool started = false;
    qsizetype i = 0;
    for (; i < text.size() && (quoted || text[i] != u'\n'); ++i) {
        const QChar character = text[i];
        if (character == u'"' && (quoted || !started || text[i - 1] == u'"')) {
            if (!quoted && started)
                fields.last() += character;
            quoted = !quoted;
            started = true;
        } else if (character == separator && !quoted) {
            if (fields.size() <= maxCsvColumns)
                fields.append(QString());
            started = false;
        } else if (started || !character.isSpace()) {
            fields.last() += character;
            started = true;
        }
    }
    text = text.mid(std::min(i + 1, text.size()));
    return fields;
}

void readCsvTable(QStringView text, qsizetype position, QChar separator, Findings& findings)
{
    QStringList columns = takeRecord(text, separator);
    if (columns.size() > maxCsvColumns)
        throw Error(Findings::tr("The CSV has more than the limit of %1 columns.").arg(maxCsvColumns));
    for (QString& column : columns)
        column = column.trimmed().toLower().replace(u' ', u'_');
    // A fence may open on the header's line.
    columns.first().remove(0, columns.first().lastIndexOf(QRegularExpression(R"([\]`>:])")) + 1);

    QString version = QStringLiteral("1.1.7 to 2.0.0");
    if (columns.contains(u"format_version"))
        version = columns.contains(u"display") ? QStringLiteral("2.1") : QStringLiteral("2.0");
    ClpeakEntries entries(findings, position, version, {});
    const qsizetype valueColumn = columns.indexOf(u"value");
    Findings::checkRowCount(text.count(u'\n'));
    bool isAsPrinted = false;
    while (!text.isEmpty()) {
        const QStringView start = text;
        const QStringList fields = takeRecord(text, separator);
        if (fields.size() < 3)
            continue;
        const auto field = [&](const QString& name) { return fields.value(columns.indexOf(name)); };
        if (const int format = field("format_version").toInt(); format > 2) {
            findings.skip(laterClpeakFormat(format));
            return;
        }
        const ClpeakEntry entry = ClpeakEntry::from(field);
        // clpeak writes four decimals, but a spreadsheet drops zeros, and may drop the empty cells after them.
        const auto figure = Figure::whole(entry.value);
        const bool hasAllDecimals = figure && figure->hasDecimals(4);
        const bool endsInsideValue = fields.size() == valueColumn + 1 && !hasAllDecimals
                                     && (isAsPrinted || (fields.size() < columns.size() && text.isEmpty()));
        isAsPrinted = isAsPrinted || hasAllDecimals;
        if (fields.size() > valueColumn && !endsInsideValue && !entry.test.isEmpty()) {
            entries.add(entry);
            findings.use(start.chopped(text.size()));
        } else if (findClpeakTest(entry.test)) {
            findings.skipRow(entry.test + u' ' + entry.metric + u' ' + entry.value);
            findings.use(start.chopped(text.size()));
        }
    }
    entries.finish();
}

} // namespace

void readClpeakCsv(Findings& findings)
{
    const QString& text = findings.text();
    // A line with these column names, in any order, as a spreadsheet may have saved it.
    static const QRegularExpression header(R"((?im)^(?=.{0,400}?\bmetric"? *+([,;\t|]))(?=.{0,400}?\btest\b))"
                                           R"((?=.{0,400}?\bplatform\b)(?=.{0,400}?\bvalue\b)[^{\n])");
    QRegularExpressionMatchIterator headers = header.globalMatch(text);
    for (int count = 1; headers.hasNext(); ++count) {
        Findings::checkRunCount(count);
        const QRegularExpressionMatch match = headers.next();
        const qsizetype end = headers.hasNext() ? headers.peekNext().capturedStart() : text.size();
        readCsvTable(QStringView(text).mid(match.capturedStart(), end - match.capturedStart()), match.capturedStart(),
                     match.capturedView(1).front(), findings);
    }
}

} // namespace clgauge::importing
