#include "ui/import/foundruns.h"

#include "core/model/names.h"
#include "core/model/text.h"
#include "core/report/wording.h"
#include "core/store/copies.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/plaintext.h"

#include <QApplication>

namespace clgauge {

Run FoundRun::corrected() const
{
    Run result = run;
    corrections.applyTo(result);
    return result;
}

void FoundRuns::add(const ImportedSource& source, const Library& library)
{
    for (const Run& run : source.runs) {
        const auto holdsIt = [&](qsizetype row) { return holdsAllOf(m_runs[row].asRead, run); };
        const QList<qsizetype> copies = m_rows.values(run.id);
        if (const auto row = std::ranges::find_if(copies, holdsIt); row != copies.end()) {
            takeDetails(m_runs[*row].asRead, run);
            continue;
        }
        FoundRun found{run, run, source.name};
        if (const RunSummary* saved = library.find(run.id); saved && saved->state == run.state) {
            static_cast<RunHeader&>(found.run) = *saved;
            found.isSaved = true;
        }
        beginInsertRows({}, rowCount(), rowCount());
        m_rows.insert(run.id, m_runs.size());
        m_runs << found;
        endInsertRows();
    }
}

void FoundRuns::correct(int row, const std::function<void(Corrections&)>& change)
{
    change(m_runs[row].corrections);
    emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
}

int FoundRuns::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_runs.size());
}

int FoundRuns::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString FoundRuns::text(const FoundRun& found, int column)
{
    const Run run = found.corrected();
    switch (column) {
    case DeviceColumn:
        return run.device.name.isEmpty() ? tr("unknown device") : run.device.name;
    case DriverColumn:
        return driverName(run);
    case ToolColumn:
        return Wording::tool(run.tool);
    case ResultsColumn: {
        const QString count = QLocale().toString(run.results.size());
        const auto failed = std::ranges::count_if(run.results, isFailure, &TestResult::status);
        return failed > 0 ? tr("%1 (%2 failed)").arg(count, QLocale().toString(failed)) : count;
    }
    case DateColumn:
        return run.created.toLocalTime().date().toString(Qt::ISODate);
    case LabelColumn:
        return run.label;
    default:
        return found.isSaved ? tr("Already saved (%1)").arg(found.source) : found.source;
    }
}

QVariant FoundRuns::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const FoundRun& found = m_runs[index.row()];
    if (role == Qt::DisplayRole)
        return oneLine(text(found, index.column()));
    if (role == Qt::ToolTipRole)
        return plainToolTip(text(found, index.column()));
    if (role == Qt::CheckStateRole && index.column() == DeviceColumn)
        return found.isTicked ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::ForegroundRole && index.column() == DriverColumn && found.corrected().driver.version.isEmpty())
        return troubleText(QApplication::palette());
    return {};
}

bool FoundRuns::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid() || role != Qt::CheckStateRole)
        return false;
    m_runs[index.row()].isTicked = value.toInt() == Qt::Checked;
    emit dataChanged(index, index);
    return true;
}

Qt::ItemFlags FoundRuns::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == DeviceColumn);
}

QVariant FoundRuns::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Device"), tr("Driver"), tr("Tool"), tr("Results"), tr("Date"), tr("Label"), tr("From")}
        .value(section);
}

} // namespace clgauge
