#pragma once

#include <QTreeView>

namespace clgauge {

// A plain table whose columns fit their contents whenever its model is reset.
class TableView : public QTreeView
{
public:
    TableView(QAbstractItemModel* model, const QString& accessibleName);

protected:
    void showEvent(QShowEvent* event) override;

    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();
    void makeRoomForFigures();

    bool m_isFitted = false;
    int m_firstWidth = 0;
};

} // namespace clgauge
