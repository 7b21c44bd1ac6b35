#include "ui/widgets/dialogs.h"

#include "core/model/error.h"

#include <QApplication>
#include <QMessageBox>
#include <QScreen>

namespace clgauge {

void resizeWithinScreen(QWidget& window, QSize wanted)
{
    window.resize(wanted.boundedTo(window.screen()->availableSize() - QSize(8, 40)));
}

void openOnce(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

bool reportingErrors(QWidget* parent, const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Error& error) {
        auto* box = new QMessageBox(QMessageBox::Warning, QApplication::applicationName(), error.message(),
                                    QMessageBox::Ok, parent);
        box->setTextFormat(Qt::PlainText);
        openOnce(box);
        return false;
    }
}

} // namespace clgauge
