#include "core/formats/import/llamabench/rows.h"

#include "core/formats/import/pastedtext.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace clgauge::importing {
namespace {

using Fields = QMap<QString, QString>;

QStringList cellsOf(const QString& text)
{
    static const QRegularExpression separator(R"([|\s]+)");
    return text.split(separator, Qt::SkipEmptyParts);
}

// It goes by what the cells hold, so that a table reads alike with bars, with tabs, or all on one line.
void addTableRows(const QString& text, QList<LlamaRow>& rows)
{
    static const QRegularExpression parts(
        R"(\bparams[|\s]++backend(?<heads>[^\n]{1,600}?)\btest[|\s]++t/s)"
        R"(|(?<![\d.])\d{1,5}\.\d\d [GM]iB[|\s]++\d{1,5}\.\d\d [BM][|\s]++(?<backend>[\w,]{1,60})(?<cells>[^\n±]{1,600}?))"
        R"((?<test>\b(?:pp|tg) ?\d{1,7}(?:\+tg\d{1,7})?(?: @ d\d{1,7})?)[|\s]++\**+(?<speed>\d{1,9}\.\d\d)\**+ ± \d{1,9}\.\d\d)");
    static const QRegularExpression lastCell(R"(([^|\n\t]*[^|\s])[|\s]*\z)");
    QStringList heads;
    qsizetype taken = 0;
    for (const QRegularExpressionMatch& match : parts.globalMatch(text)) {
        const qsizetype from = std::max(std::exchange(taken, match.capturedEnd()), match.capturedStart() - 120);
        if (match.hasCaptured(u"heads")) {
            heads = cellsOf(match.captured(u"heads"));
            continue;
        }
        const QRegularExpressionMatch model = lastCell.match(text.sliced(from, match.capturedStart() - from));
        LlamaRow& row = rows.emplaceBack(LlamaRow{
            from + std::max<qsizetype>(0, model.capturedStart(1)), match.capturedEnd(), cleanName(model.captured(1)),
            match.captured(u"backend"), match.captured(u"test").replace("pp ", "pp").replace("tg ", "tg"),
            match.captured(u"speed").toDouble()});
        const QStringList cells = cellsOf(match.captured(u"cells"));
        for (qsizetype i = 0; i < cells.size(); ++i)
            row.settings.insert(heads.size() == cells.size() ? heads[i] : "column" + QString::number(i + 1), cells[i]);
        Findings::checkRowCount(rows.size());
    }
}

void addRecord(Fields fields, qsizetype start, qsizetype end, QList<LlamaRow>& rows)
{
    if (!fields.contains("avg_ts") || !fields.contains("n_prompt"))
        return;
    QStringList test;
    for (const auto& [key, prefix] : {std::pair{"n_prompt", "pp"}, {"n_gen", "tg"}}) {
        if (const int count = fields.take(key).toInt(); count > 0)
            test << prefix + QString::number(count);
    }
    const int depth = fields.take("n_depth").toInt();
    LlamaRow& row = rows.emplaceBack(LlamaRow{
        start, end, cleanName(fields.take("model_type")), fields.take("backends"),
        test.join(u'+') + (depth > 0 ? " @ d" + QString::number(depth) : QString()), fields.take("avg_ts").toDouble()});
    row.build = fields.take("build_number");
    row.devices = cleanName(fields.take("gpu_info"));
    static const QRegularExpression noSetting("^(model|build|avg|stddev|samples|test)_");
    fields.removeIf([](Fields::iterator field) { return field.key().contains(noSetting); });
    // As the table calls them.
    for (const auto& [key, head] : {std::pair{"flash_attn", "fa"}, {"n_gpu_layers", "ngl"}, {"n_threads", "threads"}})
        fields.insert(head, fields.take(key).replace("true", "1").replace("false", "0"));
    row.settings = fields;
    Findings::checkRowCount(rows.size());
}

void addJsonRows(const QString& text, QList<LlamaRow>& rows)
{
    static const QRegularExpression object(R"(\{\s*+"build_commit"[^{}]{1,20000}+\})");
    for (const QRegularExpressionMatch& match : object.globalMatch(text)) {
        Fields fields;
        const QVariantMap values = QJsonDocument::fromJson(match.captured().toUtf8()).object().toVariantMap();
        for (const auto& [key, value] : values.asKeyValueRange())
            fields.insert(key, value.toString());
        addRecord(fields, match.capturedStart(), match.capturedEnd(), rows);
    }
}

// A spreadsheet may have saved it again, without quotes or with other separators.
void addCsvRows(const QString& text, QList<LlamaRow>& rows)
{
    static const QRegularExpression table(R"((?im)^"?build_commit"?(?<separator>[,;\t])(?:.++\n*+))");
    for (const QRegularExpressionMatch& head : table.globalMatch(text)) {
        const QRegularExpression separated(
            QString(R"rx((?:^|%1)(?:"([^"]*+)"|([^%1]*+)))rx").arg(head.captured(u"separator")));
        const auto split = [&](const QString& line) {
            QStringList cells;
            for (const QRegularExpressionMatch& match : separated.globalMatch(line))
                cells << match.captured(1) + match.captured(2);
            return cells;
        };
        const QStringList keys = split(head.captured().trimmed().toLower());
        for (qsizetype start = head.capturedEnd(), end = 0; start < text.size(); start = end + 1) {
            end = text.indexOf(u'\n', start);
            end = end < 0 ? text.size() : end;
            const QString line = text.sliced(start, end - start);
            const QStringList cells = split(line);
            if (!line.isEmpty() && (cells.size() != keys.size() || cells.first().toLower() == keys.first()))
                break;
            Fields fields;
            for (qsizetype i = 0; i < cells.size(); ++i)
                fields.insert(keys[i], keys[i] == u"avg_ts" ? QString(cells[i]).replace(u',', u'.') : cells[i]);
            addRecord(fields, start, end, rows);
        }
    }
}

} // namespace

QList<LlamaRow> llamaRowsIn(const QString& text)
{
    QList<LlamaRow> rows;
    for (const auto add : {addTableRows, addJsonRows, addCsvRows})
        add(text, rows);
    std::ranges::sort(rows, {}, &LlamaRow::start);
    return rows;
}

} // namespace clgauge::importing
