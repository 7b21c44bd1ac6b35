#pragma once

#include "core/report/overview/resultbars.h"
#include "ui/pages/run/testrow.h"

#include <QAbstractItemModel>
#include <QSet>

#include <deque>

namespace clgauge {

// The tests by group, family and width, each with a tick and with what a run measured.
class TestTreeModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column {
        TitleColumn,
        ValueColumn,
        WidthColumn,
        SpreadColumn,
        PeakColumn,
        StatusColumn,
        TextColumn,
        ColumnCount
    };
    enum Role { IdRole = Qt::UserRole, HeadlineRole };

    explicit TestTreeModel(const Catalog& catalog, QObject* parent = nullptr);

    // After the catalog has changed.
    void rebuild();

    // In the catalog's order.
    QStringList tickedIds() const;
    void setTickedIds(const QStringList& ids);
    void setTicksEditable(bool editable);

    void setRun(const Run& run);
    // Greys these tests out, and says why. They keep their ticks, so that a run records what the driver has lost.
    void setLacking(const QHash<QString, QString>& reasons);
    // An open group of several families leaves the figures to them.
    void setOpen(const QModelIndex& index, bool isOpen);

    const TestRow& rowAt(const QModelIndex& index) const { return nodeAt(index).row; }
    std::optional<ResultBar> barAt(const QModelIndex& index) const;
    const QStringList& testIdsAt(const QModelIndex& index) const { return nodeAt(index).testIds; }
    QString descriptionAt(const QModelIndex& index) const;
    QModelIndexList allRows() const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex&) const override { return ColumnCount; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void ticksChanged();

private:
    struct Node {
        QString id;
        QString title;
        QStringList testIds;
        Node* parent = nullptr;
        int position = 0;
        QList<Node*> children;
        bool hasSeveralFamilies = false;
        bool isOpen = false;
        TestRow row;
    };

    Node& addNode(Node& parent, const QString& id, const QString& title, const QStringList& testIds);
    const Node& nodeAt(const QModelIndex& index) const;
    QString whyLacking(const Node& node) const;
    QString text(const QModelIndex& index) const;
    QVariant color(const QModelIndex& index) const;
    Qt::CheckState tickOf(const Node& node) const;
    void announceAll();

    const Catalog& m_catalog;
    Node m_root;
    std::deque<Node> m_nodes;
    QSet<QString> m_ticked;
    QHash<QString, ResultBar> m_bars;
    QHash<QString, QString> m_lacking;
    bool m_areTicksEditable = true;
};

} // namespace clgauge
