#include "ui/models/runlistmodel.h"

#include "core/model/names.h"
#include "core/model/text.h"
#include "core/report/runnames.h"
#include "ui/widgets/plaintext.h"

namespace clgauge {

RunListModel::RunListModel(const Library& library, QObject* parent)
    : QAbstractListModel(parent)
    , m_library(library)
{
}

void RunListModel::arrangeAround(const RunIds& runIds)
{
    const RunSummary* leader = m_library.find(runIds.value(0));
    const Card* leadingCard = leader ? m_library.cards().find(m_library.cardKeyOf(*leader)) : nullptr;
    beginResetModel();
    m_ids = leadingCard ? leadingCard->runIds : RunIds();
    m_ownCount = m_ids.size();
    m_namesAllDevices = !std::ranges::all_of(runIds, [this](const RunId& id) { return m_ids.contains(id); });
    for (const Card& card : m_library.cards().all()) {
        if (&card != leadingCard)
            m_ids << card.runIds;
    }
    endResetModel();
}

int RunListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_ids.size();
}

QVariant RunListModel::data(const QModelIndex& index, int role) const
{
    const RunSummary* run = m_library.find(m_ids.value(index.row()));
    if (run && role == IdRole)
        return run->id.text;
    if (!run || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const qsizetype length = role == Qt::DisplayRole ? 40 : 200;
    const bool namesDevice =
        m_namesAllDevices || index.row() >= m_ownCount || !run->tool.isClgauge() || role == Qt::ToolTipRole;
    QStringList parts{namesDevice ? oneLine(cardName(run->device), length) : QString(),
                      oneLine(driverName(*run), length)};
    parts << RunNames::facts(*run, m_library.needsSeconds(*run), length);
    return role == Qt::DisplayRole ? dotted(parts) : plainToolTip(joined(parts, "\n"));
}

} // namespace clgauge
