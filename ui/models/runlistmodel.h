#pragma once

#include "core/store/library.h"

#include <QAbstractListModel>

namespace clgauge {

// The saved runs for a chooser: one card's first, then all others, which also name their device. Each newest first.
class RunListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role { IdRole = Qt::UserRole };

    RunListModel(const Library& library, QObject* parent);

    // Reads the library anew, and leads with this run's card.
    void arrangeAround(const RunId& runId);
    const RunIds& ids() const { return m_ids; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Library& m_library;
    RunIds m_ids;
    qsizetype m_ownCount = 0;
};

} // namespace clgauge
