#pragma once

#include <QWidget>

class QListWidget;

namespace clgauge {

// A list of rows to tick, with a search box. All and None act on what the search has left.
class RowPicker : public QWidget
{
    Q_OBJECT

public:
    explicit RowPicker(QWidget* parent);

    bool isEmpty() const;
    void clear();
    void add(const QString& id, const QString& title, bool isTicked);
    QStringList tickedIds() const;

signals:
    void changed();

private:
    void tickShown(Qt::CheckState state);

    QListWidget* m_list;
};

} // namespace clgauge
