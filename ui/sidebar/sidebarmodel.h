#pragma once

#include "ui/widgets/glyph.h"
#include "ui/workspace/workspace.h"

#include <QAbstractItemModel>

#include <deque>

namespace clgauge {

struct SidebarRow {
    enum class Kind { Card, Driver, Run, Trouble };

    Kind kind = Kind::Card;
    QString key; // Finds the row again after a reset. For a run, its id.
    QString cardKey;
    QString title; // A run's texts are made when they are shown, since there may be thousands.
    QString detail;
    Glyph glyph = Glyph::Bars;
    bool isPresent = true;
    QString targetKey; // Of a driver that is here, and of its runs.
    std::shared_ptr<const Driver> driver;
    std::shared_ptr<const DriverSource> source;
    std::shared_ptr<const Finding> finding;

    SidebarRow* parent = nullptr;
    int position = 0;
    QList<SidebarRow*> children;
};

// Cards, under each its drivers, and under those their runs; and a row for whatever should be a device but is not.
class SidebarModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Role { DetailRole = Qt::UserRole };

    explicit SidebarModel(const Workspace& workspace, QObject* parent = nullptr);

    void rebuild();
    const SidebarRow& rowAt(const QModelIndex& index) const;
    // Takes a row's key, or any key of a card.
    QModelIndex indexOf(const QString& key) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex&) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    SidebarRow& append(SidebarRow& parent, const SidebarRow& row);
    void addCard(const Card& card);
    SidebarRow& addDriver(SidebarRow& card, const RunHeader& run, const Target* target);
    void addFailingDrivers();
    SidebarRow describeRun(const QString& runId) const;

    const Workspace& m_workspace;
    SidebarRow m_root;
    std::deque<SidebarRow> m_rows;
    QHash<QString, SidebarRow*> m_byKey;
};

} // namespace clgauge
