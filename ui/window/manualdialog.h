#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace clgauge {

// The pages of docs/, which are built into the program.
class ManualDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ManualDialog(QWidget* parent);

private:
    void showPage(const QUrl& link);

    QListWidget* m_contents;
    QTextBrowser* m_page;
};

} // namespace clgauge
