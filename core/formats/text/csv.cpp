#include "core/formats/text/writers.h"

#include <QLocale>

namespace clgauge {
namespace {

QString csvText(QString text)
{
    // A spreadsheet would take it for a formula.
    if (!text.isEmpty() && QStringView(u"=+-@").contains(text.front()))
        text.prepend(u'\'');
    // Where the comma is a decimal mark, spreadsheets split at semicolons.
    if (std::ranges::none_of(text, [](QChar character) { return QStringView(u",;\"").contains(character); }))
        return text;
    return u'"' + text.replace(u'"', QLatin1String("\"\"")) + u'"';
}

QString csvCell(const Table::Cell& cell)
{
    if (const auto* number = std::get_if<double>(&cell))
        return QString::number(*number, 'f', QLocale::FloatingPointShortest);
    const auto* text = std::get_if<QString>(&cell);
    return text ? csvText(*text) : QString();
}

} // namespace

QByteArray writeCsv(const Table& table)
{
    QStringList fields;
    for (const Table::Column& column : table.columns)
        fields << csvText(column.key);
    QString csv = fields.join(u',') + u'\n';
    for (const QList<Table::Cell>& row : table.rows) {
        std::ranges::transform(row, fields.begin(), csvCell);
        csv += fields.join(u',') + u'\n';
    }
    return csv.toUtf8();
}

} // namespace clgauge
