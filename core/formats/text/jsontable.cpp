#include "core/formats/text/writers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace clgauge {

QByteArray writeJson(const Table& table)
{
    QJsonArray rows;
    for (const QList<Table::Cell>& row : table.rows) {
        QJsonObject object;
        for (qsizetype i = 0; i < row.size(); ++i) {
            QJsonValue value;
            if (const auto* number = std::get_if<double>(&row[i]))
                value = *number;
            else if (const auto* text = std::get_if<QString>(&row[i]))
                value = *text;
            object.insert(table.columns[i].key, value);
        }
        rows << object;
    }
    return QJsonDocument(rows).toJson();
}

} // namespace clgauge
