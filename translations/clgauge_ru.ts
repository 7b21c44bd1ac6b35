<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Analysis</name>
    <message>
        <source>OS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ОС</translation>
    </message>
    <message>
        <source>kernel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ядро ОС</translation>
    </message>
    <message>
        <source>kernel driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>модуль ядра</translation>
    </message>
    <message>
        <source>CPU</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CPU</translation>
    </message>
    <message>
        <source>memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>память</translation>
    </message>
    <message>
        <source>CPU governor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>регулятор частоты CPU</translation>
    </message>
    <message>
        <source>PCIe link</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>шина PCIe</translation>
    </message>
    <message>
        <source>power limit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>лимит мощности</translation>
    </message>
    <message>
        <source>%L1 W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1 Вт</translation>
    </message>
    <message>
        <source>power source</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>питание</translation>
    </message>
    <message>
        <source>power profile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>профиль питания</translation>
    </message>
    <message>
        <source>card&apos;s power profile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>профиль питания карты</translation>
    </message>
    <message>
        <source>, </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>, </translation>
    </message>
    <message>
        <source>clock offset</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>смещение частоты</translation>
    </message>
    <message>
        <source>%L1 MHz</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1 МГц</translation>
    </message>
    <message>
        <source>memory offset</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>смещение частоты памяти</translation>
    </message>
    <message>
        <source>voltage offset</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>смещение напряжения</translation>
    </message>
    <message>
        <source>%L1 mV</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1 мВ</translation>
    </message>
    <message>
        <source>clock limit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>предел частоты</translation>
    </message>
    <message>
        <source>memory clock limit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>предел частоты памяти</translation>
    </message>
    <message>
        <source>not set</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>не задано</translation>
    </message>
    <message>
        <source>empty</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>пусто</translation>
    </message>
    <message>
        <source>mains</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>сеть</translation>
    </message>
    <message>
        <source>battery</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>батарея</translation>
    </message>
    <message>
        <source>heat</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>нагрев</translation>
    </message>
    <message>
        <source>other cause</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>другая причина</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>The PCIe link is x%1, but the card can do x%2: try another slot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Шина PCIe работает как x%1, а карта поддерживает x%2: попробуйте другой слот.</translation>
    </message>
    <message>
        <source>VBIOS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>VBIOS</translation>
    </message>
    <message>
        <source>firmware</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>прошивка</translation>
    </message>
    <message>
        <source>Resizable BAR</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Resizable BAR</translation>
    </message>
    <message>
        <source>GPU timeout</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>тайм-аут GPU</translation>
    </message>
    <message>
        <source>default</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>по умолчанию</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 мс</translation>
    </message>
    <message>
        <source>off</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>выкл.</translation>
    </message>
    <message>
        <source>on</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>вкл.</translation>
    </message>
    <message>
        <source>compiler</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>компилятор</translation>
    </message>
    <message>
        <source>The power limit is %L1 W, below the default of %L2 W: raise it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Предел мощности %L1 Вт ниже стандартных %L2 Вт: поднимите его.</translation>
    </message>
    <message>
        <source>The computer ran on its battery: plug it in.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Компьютер работал от батареи: подключите его к сети.</translation>
    </message>
    <message>
        <source>The device was throttled: check its cooling and its power supply.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Устройство снижало частоту: проверьте охлаждение и питание.</translation>
    </message>
    <message>
        <source>Another program used the device: close it, and run again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Устройство использовала другая программа: закройте её и повторите прогон.</translation>
    </message>
</context>
<context>
    <name>Capability</name>
    <message>
        <source>Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Название</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Производитель</translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ID производителя</translation>
    </message>
    <message>
        <source>Type</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Available</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Доступно</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вычислительные блоки</translation>
    </message>
    <message>
        <source>Clock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Частота</translation>
    </message>
    <message>
        <source>Address width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разрядность адреса</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Little-endian</translation>
    </message>
    <message>
        <source>Sub-devices</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Подустройства</translation>
    </message>
    <message>
        <source>Versions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Версии</translation>
    </message>
    <message>
        <source>Driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер</translation>
    </message>
    <message>
        <source>OpenCL</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>OpenCL</translation>
    </message>
    <message>
        <source>Profile</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Профиль</translation>
    </message>
    <message>
        <source>OpenCL C</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>OpenCL C</translation>
    </message>
    <message>
        <source>Conformance tests passed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пройденные тесты соответствия</translation>
    </message>
    <message>
        <source>Platform</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Платформа</translation>
    </message>
    <message>
        <source>Platform vendor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Производитель платформы</translation>
    </message>
    <message>
        <source>Platform version</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Версия платформы</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Компилятор</translation>
    </message>
    <message>
        <source>Linker</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Компоновщик</translation>
    </message>
    <message>
        <source>Languages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Языки</translation>
    </message>
    <message>
        <source>Language features</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Возможности языка</translation>
    </message>
    <message>
        <source>Intermediate languages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Промежуточные языки</translation>
    </message>
    <message>
        <source>Built-in kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Встроенные ядра</translation>
    </message>
    <message>
        <source>Generic address space</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Общее адресное пространство</translation>
    </message>
    <message>
        <source>Kernel arguments</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Аргументы ядра</translation>
    </message>
    <message>
        <source>Buffer for printf</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Буфер printf</translation>
    </message>
    <message>
        <source>Memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Память</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Глобальная память</translation>
    </message>
    <message>
        <source>Largest allocation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Наибольший выделяемый блок</translation>
    </message>
    <message>
        <source>Shared with the host</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Общая с хостом</translation>
    </message>
    <message>
        <source>Error correction</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Коррекция ошибок</translation>
    </message>
    <message>
        <source>Base address alignment</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Выравнивание базового адреса</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Локальная память</translation>
    </message>
    <message>
        <source>Local memory type</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тип локальной памяти</translation>
    </message>
    <message>
        <source>Constant buffer</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Буфер констант</translation>
    </message>
    <message>
        <source>Constant arguments</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Константные аргументы</translation>
    </message>
    <message>
        <source>Largest global variable</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Наибольшая глобальная переменная</translation>
    </message>
    <message>
        <source>Shared virtual memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Общая виртуальная память</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Атомарные операции</translation>
    </message>
    <message>
        <source>Fences</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Барьеры памяти</translation>
    </message>
    <message>
        <source>Cache</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Кэш</translation>
    </message>
    <message>
        <source>Cache type</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тип кэша</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Размер кэша</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Строка кэша</translation>
    </message>
    <message>
        <source>Work sizes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Рабочие размеры</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измерения</translation>
    </message>
    <message>
        <source>Work-items by dimension</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Рабочих элементов по измерениям</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Наибольшая рабочая группа</translation>
    </message>
    <message>
        <source>Preferred multiple</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Предпочтительная кратность</translation>
    </message>
    <message>
        <source>Non-uniform work-groups</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Неоднородные рабочие группы</translation>
    </message>
    <message>
        <source>Work-group functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Функции рабочих групп</translation>
    </message>
    <message>
        <source>Sub-groups</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Подгруппы</translation>
    </message>
    <message>
        <source>Sub-groups in a work-group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Подгрупп в рабочей группе</translation>
    </message>
    <message>
        <source>Independent progress</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Независимое выполнение</translation>
    </message>
    <message>
        <source>Sub-group sizes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Размеры подгрупп</translation>
    </message>
    <message>
        <source>Vector widths</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ширина векторов</translation>
    </message>
    <message>
        <source>Preferred char</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Предпочтительная: char</translation>
    </message>
    <message>
        <source>Preferred short</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Предпочтительная: short</translation>
    </message>
    <message>
        <source>Preferred int</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Предпочтительная: int</translation>
    </message>
    <message>
        <source>Preferred long</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Предпочтительная: long</translation>
    </message>
    <message>
        <source>Preferred half</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Предпочтительная: half</translation>
    </message>
    <message>
        <source>Preferred float</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Предпочтительная: float</translation>
    </message>
    <message>
        <source>Preferred double</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Предпочтительная: double</translation>
    </message>
    <message>
        <source>Native char</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Аппаратная: char</translation>
    </message>
    <message>
        <source>Native short</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Аппаратная: short</translation>
    </message>
    <message>
        <source>Native int</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Аппаратная: int</translation>
    </message>
    <message>
        <source>Native long</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Аппаратная: long</translation>
    </message>
    <message>
        <source>Native half</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Аппаратная: half</translation>
    </message>
    <message>
        <source>Native float</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Аппаратная: float</translation>
    </message>
    <message>
        <source>Native double</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Аппаратная: double</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Арифметика</translation>
    </message>
    <message>
        <source>Half precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Половинная точность</translation>
    </message>
    <message>
        <source>Single precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Одинарная точность</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Двойная точность</translation>
    </message>
    <message>
        <source>Integer dot product</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Целочисленное скалярное произведение</translation>
    </message>
    <message>
        <source>Images</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>2D width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ширина 2D</translation>
    </message>
    <message>
        <source>2D height</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Высота 2D</translation>
    </message>
    <message>
        <source>3D width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ширина 3D</translation>
    </message>
    <message>
        <source>3D height</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Высота 3D</translation>
    </message>
    <message>
        <source>3D depth</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Глубина 3D</translation>
    </message>
    <message>
        <source>Pixels in a buffer image</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пикселей в изображении из буфера</translation>
    </message>
    <message>
        <source>Images in an array</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Изображений в массиве</translation>
    </message>
    <message>
        <source>Samplers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сэмплеры</translation>
    </message>
    <message>
        <source>Images read by a kernel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Изображений для чтения в ядре</translation>
    </message>
    <message>
        <source>Images written by a kernel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Изображений для записи в ядре</translation>
    </message>
    <message>
        <source>Images read and written</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Изображений для чтения и записи</translation>
    </message>
    <message>
        <source>Queues</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Очереди</translation>
    </message>
    <message>
        <source>Execution</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Выполнение</translation>
    </message>
    <message>
        <source>Host queues</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Очереди хоста</translation>
    </message>
    <message>
        <source>Timer resolution</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разрешение таймера</translation>
    </message>
    <message>
        <source>Enqueueing from kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Постановка в очередь из ядер</translation>
    </message>
    <message>
        <source>Device queues</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Очереди устройства</translation>
    </message>
    <message>
        <source>Largest device queue</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Наибольшая очередь устройства</translation>
    </message>
    <message>
        <source>Pipe arguments</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Аргументы-каналы</translation>
    </message>
    <message>
        <source>Largest pipe packet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Наибольший пакет канала</translation>
    </message>
    <message>
        <source>NVIDIA</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>NVIDIA</translation>
    </message>
    <message>
        <source>Compute capability, major</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Compute capability, старшая версия</translation>
    </message>
    <message>
        <source>Compute capability, minor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Compute capability, младшая версия</translation>
    </message>
    <message>
        <source>Registers for a work-group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Регистров на рабочую группу</translation>
    </message>
    <message>
        <source>Warp size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Размер варпа</translation>
    </message>
    <message>
        <source>Copies overlap kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Копирование параллельно с ядрами</translation>
    </message>
    <message>
        <source>Kernel watchdog</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сторожевой таймер ядер</translation>
    </message>
    <message>
        <source>Integrated memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Встроенная память</translation>
    </message>
    <message>
        <source>AMD</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>AMD</translation>
    </message>
    <message>
        <source>Board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Плата</translation>
    </message>
    <message>
        <source>Graphics IP, major</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Graphics IP, старшая версия</translation>
    </message>
    <message>
        <source>Graphics IP, minor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Graphics IP, младшая версия</translation>
    </message>
    <message>
        <source>SIMD units in a compute unit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SIMD в вычислительном блоке</translation>
    </message>
    <message>
        <source>SIMD width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ширина SIMD</translation>
    </message>
    <message>
        <source>Wavefront width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ширина wavefront</translation>
    </message>
    <message>
        <source>Memory channels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Каналы памяти</translation>
    </message>
    <message>
        <source>Local memory banks</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Банки локальной памяти</translation>
    </message>
    <message>
        <source>Intel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Intel</translation>
    </message>
    <message>
        <source>Device ID</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ID устройства</translation>
    </message>
    <message>
        <source>IP version</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Версия IP</translation>
    </message>
    <message>
        <source>Slices</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Слайсы</translation>
    </message>
    <message>
        <source>Sub-slices in a slice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Субслайсов в слайсе</translation>
    </message>
    <message>
        <source>Execution units in a sub-slice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Исполнительных блоков в субслайсе</translation>
    </message>
    <message>
        <source>Threads in an execution unit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Потоков в исполнительном блоке</translation>
    </message>
    <message>
        <source>Special instructions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Особые инструкции</translation>
    </message>
    <message>
        <source>Work-groups by dimension</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Рабочих групп по измерениям</translation>
    </message>
    <message>
        <source>Sub-group size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Размер подгруппы</translation>
    </message>
    <message>
        <source>Operations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Операции</translation>
    </message>
    <message>
        <source>Smallest sub-group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Наименьшая подгруппа</translation>
    </message>
    <message>
        <source>Largest sub-group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Наибольшая подгруппа</translation>
    </message>
    <message>
        <source>Timer resolution in ns</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разрешение таймера, нс</translation>
    </message>
    <message>
        <source>Queue family</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Семейство очередей</translation>
    </message>
    <message>
        <source>Allocations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Число выделений</translation>
    </message>
    <message>
        <source>Largest buffer of a shader</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Наибольший буфер шейдера</translation>
    </message>
    <message>
        <source>Buffers of a shader</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Буферов у шейдера</translation>
    </message>
    <message>
        <source>Push constants</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Push-константы</translation>
    </message>
    <message>
        <source>Heap</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Куча</translation>
    </message>
    <message>
        <source>Memory type</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тип памяти</translation>
    </message>
    <message>
        <source>Features</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Возможности</translation>
    </message>
    <message>
        <source>Matrix shapes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Формы матриц</translation>
    </message>
</context>
<context>
    <name>Catalog</name>
    <message>
        <source>Memory bandwidth</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Скорость памяти</translation>
    </message>
    <message>
        <source>Half precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Половинная точность</translation>
    </message>
    <message>
        <source>Single precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Одинарная точность</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Двойная точность</translation>
    </message>
    <message>
        <source>Integers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Целые числа</translation>
    </message>
    <message>
        <source>Host transfers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Обмен с хостом</translation>
    </message>
    <message>
        <source>Latency</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Задержки</translation>
    </message>
    <message>
        <source>BLAS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>BLAS</translation>
    </message>
    <message>
        <source>Application code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прикладной код</translation>
    </message>
    <message>
        <source>Matrix units</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Матричные блоки</translation>
    </message>
    <message>
        <source>CLBlast library</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Библиотека CLBlast</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Кривые</translation>
    </message>
    <message>
        <source>There is no test &quot;%1&quot;. &quot;clgauge tests&quot; lists them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Теста «%1» нет. Список выводит «clgauge tests».</translation>
    </message>
    <message>
        <source>%1 FLOP/B</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 FLOP/B</translation>
    </message>
    <message>
        <source>Memory read</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Чтение памяти</translation>
    </message>
    <message>
        <source>How fast a kernel reads a buffer that is too large for the caches.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Скорость, с которой ядро читает буфер, не помещающийся в кэши.</translation>
    </message>
    <message>
        <source>Memory write</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Запись в память</translation>
    </message>
    <message>
        <source>How fast a kernel fills a buffer that is too large for the caches.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Скорость, с которой ядро заполняет буфер, не помещающийся в кэши.</translation>
    </message>
    <message>
        <source>Memory copy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Копирование памяти</translation>
    </message>
    <message>
        <source>How fast a kernel copies a large buffer, counting the bytes read and written.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Скорость, с которой ядро копирует большой буфер; считаются прочитанные и записанные байты.</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Локальная память</translation>
    </message>
    <message>
        <source>How fast a kernel reads the small memory that a work-group shares.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Скорость, с которой ядро читает небольшую общую память рабочей группы.</translation>
    </message>
    <message>
        <source>Image read</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Чтение изображения</translation>
    </message>
    <message>
        <source>How fast a kernel reads a large image through the texture units.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Скорость, с которой ядро читает большое изображение через текстурные блоки.</translation>
    </message>
    <message>
        <source>fp16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp16</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 16-bit floating-point numbers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пиковая скорость умножения-сложения 16-битных чисел с плавающей запятой.</translation>
    </message>
    <message>
        <source>fp16 with fp32 sums</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp16 с суммами fp32</translation>
    </message>
    <message>
        <source>Products of 16-bit numbers added up in 32 bits, as in mixed-precision neural networks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Произведения 16-битных чисел с накоплением в 32 битах, как в нейросетях со смешанной точностью.</translation>
    </message>
    <message>
        <source>fp32</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp32</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 32-bit floating-point numbers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пиковая скорость умножения-сложения 32-битных чисел с плавающей запятой.</translation>
    </message>
    <message>
        <source>fp64</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp64</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 64-bit floating-point numbers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пиковая скорость умножения-сложения 64-битных чисел с плавающей запятой.</translation>
    </message>
    <message>
        <source>int8</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int8</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 8-bit integers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пиковая скорость умножения-сложения 8-битных целых.</translation>
    </message>
    <message>
        <source>int16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int16</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 16-bit integers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пиковая скорость умножения-сложения 16-битных целых.</translation>
    </message>
    <message>
        <source>int24</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int24</translation>
    </message>
    <message>
        <source>The peak rate of mad24, a multiply-add that some GPUs do faster than a full one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пиковая скорость mad24 — умножения-сложения, которое на некоторых GPU быстрее полного.</translation>
    </message>
    <message>
        <source>int32</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int32</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 32-bit integers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пиковая скорость умножения-сложения 32-битных целых.</translation>
    </message>
    <message>
        <source>int64</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int64</translation>
    </message>
    <message>
        <source>The peak rate of multiply-adds on 64-bit integers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пиковая скорость умножения-сложения 64-битных целых.</translation>
    </message>
    <message>
        <source>int8 dot product</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Скалярное произв. int8</translation>
    </message>
    <message>
        <source>The peak rate of dot products of four bytes, which quantised neural networks use.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пиковая скорость скалярных произведений четырёх байтов, нужных квантованным нейросетям.</translation>
    </message>
    <message>
        <source>Host to device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>На устройство</translation>
    </message>
    <message>
        <source>One blocking write from ordinary host memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Одна блокирующая запись из обычной памяти хоста.</translation>
    </message>
    <message>
        <source>Host to device, queued</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>На устройство, асинхр.</translation>
    </message>
    <message>
        <source>Eight non-blocking writes from ordinary host memory, waited for together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Восемь неблокирующих записей из обычной памяти хоста с общим ожиданием.</translation>
    </message>
    <message>
        <source>Host to device, pinned</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>На устройство, pinned</translation>
    </message>
    <message>
        <source>A write from page-locked host memory, usually the fastest way to a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Запись из закреплённой памяти хоста — обычно самый быстрый путь на карту.</translation>
    </message>
    <message>
        <source>Host to device, mapped</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>На устройство, map</translation>
    </message>
    <message>
        <source>Mapping a buffer, copying into it and unmapping it, timed together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Общее время отображения буфера, копирования в него и снятия отображения.</translation>
    </message>
    <message>
        <source>Device to host</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>На хост</translation>
    </message>
    <message>
        <source>One blocking read into ordinary host memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Одно блокирующее чтение в обычную память хоста.</translation>
    </message>
    <message>
        <source>Device to host, queued</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>На хост, асинхр.</translation>
    </message>
    <message>
        <source>Eight non-blocking reads into ordinary host memory, waited for together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Восемь неблокирующих чтений в обычную память хоста с общим ожиданием.</translation>
    </message>
    <message>
        <source>Device to host, pinned</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>На хост, pinned</translation>
    </message>
    <message>
        <source>A read into page-locked host memory, usually the fastest way from a card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Чтение в закреплённую память хоста — обычно самый быстрый путь с карты.</translation>
    </message>
    <message>
        <source>Device to host, mapped</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>На хост, map</translation>
    </message>
    <message>
        <source>Mapping a buffer, copying out of it and unmapping it, timed together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Общее время отображения буфера, копирования из него и снятия отображения.</translation>
    </message>
    <message>
        <source>Both ways at once</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В обе стороны</translation>
    </message>
    <message>
        <source>A pinned write and a pinned read on two queues, counting the bytes of both.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Запись и чтение закреплённой памяти в двух очередях; считаются байты обеих.</translation>
    </message>
    <message>
        <source>Kernel dispatch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Запуск ядра</translation>
    </message>
    <message>
        <source>The time from queueing a kernel to its start, as the driver reports it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Время от постановки ядра в очередь до его старта, по данным драйвера.</translation>
    </message>
    <message>
        <source>Kernel round trip</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Полный цикл ядра</translation>
    </message>
    <message>
        <source>The time to launch the smallest kernel and learn that it has finished.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Время, за которое можно запустить минимальное ядро и узнать о его завершении.</translation>
    </message>
    <message>
        <source>Map a buffer</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Отображение буфера</translation>
    </message>
    <message>
        <source>The time until the host can read a small buffer through a mapping.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Время до момента, когда хост может прочитать небольшой буфер через отображение.</translation>
    </message>
    <message>
        <source>Unmap a buffer</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Снятие отображения</translation>
    </message>
    <message>
        <source>The time to hand a small mapped buffer back to the device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Время возврата небольшого отображённого буфера устройству.</translation>
    </message>
    <message>
        <source>Kernel compilation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Компиляция ядра</translation>
    </message>
    <message>
        <source>The time from a small kernel&apos;s source, which no cache has seen, to its first result.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Время от исходного кода небольшого ядра, которого нет ни в одном кэше, до первого результата.</translation>
    </message>
    <message>
        <source>SCOPY</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SCOPY</translation>
    </message>
    <message>
        <source>Copies one long vector to another.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Копирует один длинный вектор в другой.</translation>
    </message>
    <message>
        <source>DCOPY</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DCOPY</translation>
    </message>
    <message>
        <source>SAXPY</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SAXPY</translation>
    </message>
    <message>
        <source>Adds a multiple of one long vector to another.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прибавляет к длинному вектору другой, умноженный на число.</translation>
    </message>
    <message>
        <source>DAXPY</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DAXPY</translation>
    </message>
    <message>
        <source>SDOT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SDOT</translation>
    </message>
    <message>
        <source>The dot product of two long vectors.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Скалярное произведение двух длинных векторов.</translation>
    </message>
    <message>
        <source>DDOT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DDOT</translation>
    </message>
    <message>
        <source>SGEMV N</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMV N</translation>
    </message>
    <message>
        <source>Multiplies a large matrix by a vector.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Умножает большую матрицу на вектор.</translation>
    </message>
    <message>
        <source>SGEMV T</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMV T</translation>
    </message>
    <message>
        <source>Multiplies a large transposed matrix by a vector.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Умножает большую транспонированную матрицу на вектор.</translation>
    </message>
    <message>
        <source>DGEMV N</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMV N</translation>
    </message>
    <message>
        <source>DGEMV T</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMV T</translation>
    </message>
    <message>
        <source>SGEMM NN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMM NN</translation>
    </message>
    <message>
        <source>Multiplies two large matrices.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Перемножает две большие матрицы.</translation>
    </message>
    <message>
        <source>SGEMM NT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMM NT</translation>
    </message>
    <message>
        <source>Multiplies two large matrices, the second transposed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Перемножает две большие матрицы, вторая транспонирована.</translation>
    </message>
    <message>
        <source>SGEMM TN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMM TN</translation>
    </message>
    <message>
        <source>Multiplies two large matrices, the first transposed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Перемножает две большие матрицы, первая транспонирована.</translation>
    </message>
    <message>
        <source>SGEMM TT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>SGEMM TT</translation>
    </message>
    <message>
        <source>Multiplies two large matrices, both transposed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Перемножает две большие матрицы, обе транспонированы.</translation>
    </message>
    <message>
        <source>DGEMM NN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMM NN</translation>
    </message>
    <message>
        <source>DGEMM NT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMM NT</translation>
    </message>
    <message>
        <source>DGEMM TN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMM TN</translation>
    </message>
    <message>
        <source>DGEMM TT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMM TT</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Гистограмма</translation>
    </message>
    <message>
        <source>Counts the values of random bytes, with atomic additions.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Подсчитывает значения случайных байтов атомарными сложениями.</translation>
    </message>
    <message>
        <source>Prefix scan</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Префиксная сумма</translation>
    </message>
    <message>
        <source>Running sums of integers, with local memory and barriers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нарастающие суммы целых чисел, с локальной памятью и барьерами.</translation>
    </message>
    <message>
        <source>Image blur</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Размытие изображения</translation>
    </message>
    <message>
        <source>A 5 × 5 Gaussian blur of 8-bit colour pixels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Размытие по Гауссу 5 × 5 для цветных 8-битных пикселей.</translation>
    </message>
    <message>
        <source>Mandelbrot</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Мандельброт</translation>
    </message>
    <message>
        <source>Draws the Mandelbrot set, where neighbouring pixels loop for different times.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Рисует множество Мандельброта, где у соседних пикселей разное число итераций.</translation>
    </message>
    <message>
        <source>N-body</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Задача N тел</translation>
    </message>
    <message>
        <source>Gravity between all pairs of stars in clusters of 512.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Притяжение между всеми парами звёзд в скоплениях по 512.</translation>
    </message>
    <message>
        <source>Random numbers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Случайные числа</translation>
    </message>
    <message>
        <source>Estimates π from random numbers, made by the Philox generator.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Оценивает π по случайным числам генератора Philox.</translation>
    </message>
    <message>
        <source>Math functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Математические функции</translation>
    </message>
    <message>
        <source>The built-in sin, cos, exp, log, pow, atan2, tanh and sqrt, in single precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Встроенные sin, cos, exp, log, pow, atan2, tanh и sqrt с одинарной точностью.</translation>
    </message>
    <message>
        <source>FFT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>БПФ</translation>
    </message>
    <message>
        <source>Fast Fourier transforms of 512 complex points each, in local memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Быстрые преобразования Фурье по 512 комплексных точек в локальной памяти.</translation>
    </message>
    <message>
        <source>Radix sort</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Поразрядная сортировка</translation>
    </message>
    <message>
        <source>Sorts many lists of 1,024 integers, four bits at a time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сортирует много списков по 1024 целых числа, по четыре бита за раз.</translation>
    </message>
    <message>
        <source>PBKDF2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PBKDF2</translation>
    </message>
    <message>
        <source>Derives keys from passwords with SHA-256, as password crackers do.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Выводит ключи из паролей с помощью SHA-256, как программы подбора паролей.</translation>
    </message>
    <message>
        <source>Sparse matrix</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разреженная матрица</translation>
    </message>
    <message>
        <source>Multiplies a sparse matrix with uneven rows by a vector.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Умножает разреженную матрицу с неравными строками на вектор.</translation>
    </message>
    <message>
        <source>Particle forces</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Силы между частицами</translation>
    </message>
    <message>
        <source>Forces between atoms, with so many live values that a poor compiler spills.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Силы между атомами: живых значений так много, что слабый компилятор вытесняет регистры в память.</translation>
    </message>
    <message>
        <source>4-bit matrix product</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>4-битное умножение матрицы</translation>
    </message>
    <message>
        <source>Multiplies a matrix of 4-bit weights by a vector, as language models do.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Умножает матрицу 4-битных весов на вектор, как языковые модели.</translation>
    </message>
    <message>
        <source>Image resampling</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Масштабирование изображения</translation>
    </message>
    <message>
        <source>Shrinks an image through the bilinear filter of the texture units.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Уменьшает изображение билинейным фильтром текстурных блоков.</translation>
    </message>
    <message>
        <source>Contended atomics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Конкурирующие атомарные операции</translation>
    </message>
    <message>
        <source>Many work-items update the same few words in a loop.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Много рабочих элементов в цикле изменяют одни и те же несколько слов.</translation>
    </message>
    <message>
        <source>Sub-group functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Функции подгрупп</translation>
    </message>
    <message>
        <source>Reductions, scans and shuffles among neighbouring work-items.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Редукции, префиксные суммы и перестановки между соседними рабочими элементами.</translation>
    </message>
    <message>
        <source>Matrix fp16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp16, матр. блоки</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on halves, summed in single precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пиковая скорость матричных блоков на half с накоплением в одинарной точности.</translation>
    </message>
    <message>
        <source>Matrix bf16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>bf16, матр. блоки</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on bfloat16, summed in single precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пиковая скорость матричных блоков на bfloat16 с накоплением в одинарной точности.</translation>
    </message>
    <message>
        <source>Matrix tf32</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>tf32, матр. блоки</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on floats with a shortened fraction.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пиковая скорость матричных блоков на float с укороченной мантиссой.</translation>
    </message>
    <message>
        <source>Matrix fp64</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp64, матр. блоки</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate in double precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пиковая скорость матричных блоков с двойной точностью.</translation>
    </message>
    <message>
        <source>Matrix int8</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int8, матр. блоки</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on 8-bit integers, summed in 32 bits.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пиковая скорость матричных блоков на 8-битных целых с накоплением в 32 битах.</translation>
    </message>
    <message>
        <source>Matrix HGEMM</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>HGEMM, матр. блоки</translation>
    </message>
    <message>
        <source>Multiplies two large matrices of halves on the matrix units, into single precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Перемножает две большие матрицы half на матричных блоках с результатом одинарной точности.</translation>
    </message>
    <message>
        <source>Matrix DGEMM</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>DGEMM, матр. блоки</translation>
    </message>
    <message>
        <source>Multiplies two large matrices of doubles on the matrix units.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Перемножает две большие матрицы double на матричных блоках.</translation>
    </message>
    <message>
        <source>CLBlast SGEMM</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CLBlast SGEMM</translation>
    </message>
    <message>
        <source>Multiplies two large matrices with the CLBlast library that is installed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Перемножает две большие матрицы установленной библиотекой CLBlast.</translation>
    </message>
    <message>
        <source>CLBlast DGEMM</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CLBlast DGEMM</translation>
    </message>
    <message>
        <source>Bandwidth by working set</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Скорость по объёму данных</translation>
    </message>
    <message>
        <source>Reads the same data again and again. Each step down is a cache that it has outgrown.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Многократно читает одни и те же данные. Каждая ступень вниз — кэш, в который они перестали помещаться.</translation>
    </message>
    <message>
        <source>Latency by working set</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Задержка по объёму данных</translation>
    </message>
    <message>
        <source>One work-item follows a chain of pointers. Each step up is a cache that the chain has outgrown.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Один рабочий элемент идёт по цепочке указателей. Каждая ступень вверх — кэш, в который она перестала помещаться.</translation>
    </message>
    <message>
        <source>Transfer rate by size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Передача по размеру</translation>
    </message>
    <message>
        <source>One write from page-locked host memory. A small one is mostly overhead.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Одна запись из закреплённой памяти хоста. При малом размере преобладают накладные расходы.</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>The fp32 rate with ever more arithmetic for each byte moved. Memory is the limit until the curve flattens.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Скорость fp32 при росте числа операций на переданный байт. Пока кривая не выйдет на плато, предел задаёт память.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Корректность</translation>
    </message>
    <message>
        <source>Math fp32</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Математика fp32</translation>
    </message>
    <message>
        <source>Math fp64</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Математика fp64</translation>
    </message>
    <message>
        <source>Math fp16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Математика fp16</translation>
    </message>
    <message>
        <source>Integer functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Целочисленные функции</translation>
    </message>
    <message>
        <source>Conversions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Преобразования</translation>
    </message>
    <message>
        <source>Half loads and stores</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Загрузка и запись half</translation>
    </message>
    <message>
        <source>Reading and writing 16-bit numbers, with each rounding mode.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Чтение и запись 16-битных чисел со всеми режимами округления.</translation>
    </message>
    <message>
        <source>Atomic functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Атомарные функции</translation>
    </message>
    <message>
        <source>Sub-group results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Результаты подгрупп</translation>
    </message>
    <message>
        <source>Votes, reductions, scans and shuffles among neighbouring work-items.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Голосования, редукции, сканирования и перестановки среди соседних рабочих элементов.</translation>
    </message>
    <message>
        <source>Image formats</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Форматы изображений</translation>
    </message>
    <message>
        <source>Reading and writing every image format, and every sampler.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Чтение и запись всех форматов изображений, а также все сэмплеры.</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Компилятор</translation>
    </message>
    <message>
        <source>Code that optimizers get wrong: barriers, structs, aliasing, switches and generated programs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Код, на котором ошибаются оптимизаторы: барьеры, структуры, алиасинг, switch и сгенерированные программы.</translation>
    </message>
    <message>
        <source>Built-in functions and operators on floats, against their limits of error.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Встроенные функции и операторы с одинарной точностью в сравнении с пределами погрешности.</translation>
    </message>
    <message>
        <source>Built-in functions and operators on doubles, against their limits of error.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Встроенные функции и операторы с двойной точностью в сравнении с пределами погрешности.</translation>
    </message>
    <message>
        <source>Built-in functions and operators on halves, against their limits of error.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Встроенные функции и операторы с половинной точностью в сравнении с пределами погрешности.</translation>
    </message>
    <message>
        <source>Built-in functions and operators on integers of every size.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Встроенные функции и операторы для целых чисел всех размеров.</translation>
    </message>
    <message>
        <source>Conversions between the types of numbers, with their rounding.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Преобразования между числовыми типами и их округление.</translation>
    </message>
    <message>
        <source>Atomic functions, alone and under contention.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Атомарные функции, поодиночке и при конкуренции.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Память</translation>
    </message>
    <message>
        <source>To the device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>На устройство</translation>
    </message>
    <message>
        <source>From the device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>С устройства</translation>
    </message>
    <message>
        <source>Launch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Floating point</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Плавающая запятая</translation>
    </message>
    <message>
        <source>Default</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>The tests to run before and after a driver update.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тесты, которые стоит запускать до и после обновления драйвера.</translation>
    </message>
    <message>
        <source>Health check</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Диагностика</translation>
    </message>
    <message>
        <source>Whether arithmetic, memory and the link reach their peaks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Достигают ли вычисления, память и шина своих пиков.</translation>
    </message>
    <message>
        <source>AI</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ИИ</translation>
    </message>
    <message>
        <source>Low precision, matrix units, matrix products and memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Низкая точность, матричные блоки, умножение матриц и память.</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Передачи</translation>
    </message>
    <message>
        <source>Every way between the host and the device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Все пути между хостом и устройством.</translation>
    </message>
    <message>
        <source>All</source>
        <comment>tests</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Все</translation>
    </message>
    <message>
        <source>None</source>
        <comment>tests</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Misaligned read</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Невыровненное чтение</translation>
    </message>
    <message>
        <source>Misaligned write</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Невыровненная запись</translation>
    </message>
    <message>
        <source>Map for reading</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Map для чтения</translation>
    </message>
    <message>
        <source>Unmap after writing</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Unmap после записи</translation>
    </message>
    <message>
        <source>Host to host</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Внутри хоста</translation>
    </message>
    <message>
        <source>int4, emulated</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>int4, эмуляция</translation>
    </message>
    <message>
        <source>Global atomics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Глобальные атомики</translation>
    </message>
    <message>
        <source>Local atomics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Локальные атомики</translation>
    </message>
    <message>
        <source>bf16 dot product</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Скалярное произв. bf16</translation>
    </message>
    <message>
        <source>Matrix fp32</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp32, матр. блоки</translation>
    </message>
    <message>
        <source>Matrix fp16 with fp16 sums</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp16 с суммами fp16, матр. блоки</translation>
    </message>
    <message>
        <source>Matrix fp8 E4M3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp8 E4M3, матр. блоки</translation>
    </message>
    <message>
        <source>Matrix fp8 E5M2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp8 E5M2, матр. блоки</translation>
    </message>
    <message>
        <source>Matrix fp6 E2M3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp6 E2M3, матр. блоки</translation>
    </message>
    <message>
        <source>Matrix fp6 E3M2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp6 E3M2, матр. блоки</translation>
    </message>
    <message>
        <source>Matrix fp4</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp4, матр. блоки</translation>
    </message>
    <message>
        <source>Matrix fp8 E4M3 with fp16 sums</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp8 E4M3 с суммами fp16, матр. блоки</translation>
    </message>
    <message>
        <source>Matrix fp8 E5M2 with fp16 sums</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>fp8 E5M2 с суммами fp16, матр. блоки</translation>
    </message>
    <message>
        <source>A program of your own: its time, its figures, and each of its kernels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ваша программа: её время, показатели и каждое из её ядер.</translation>
    </message>
    <message>
        <source>Your programs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ваши программы</translation>
    </message>
    <message>
        <source>Stability</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Стабильность</translation>
    </message>
    <message>
        <source>Checked memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Память с проверкой</translation>
    </message>
    <message>
        <source>How fast the warm card writes and checks nearly all of its memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Как быстро прогретая карта записывает и проверяет почти всю свою память.</translation>
    </message>
    <message>
        <source>Checked arithmetic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вычисления с проверкой</translation>
    </message>
    <message>
        <source>How fast the warm card multiplies matrices of random fractions, with every product checked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Как быстро прогретая карта перемножает матрицы случайных дробей; проверяется каждое произведение.</translation>
    </message>
    <message>
        <source>Usable memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Доступная память</translation>
    </message>
    <message>
        <source>How much memory ran at the card&apos;s own speed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сколько памяти работало с собственной скоростью карты.</translation>
    </message>
    <message>
        <source>Brain floating point</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Формат bfloat16</translation>
    </message>
    <message>
        <source>bf16</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>bf16</translation>
    </message>
    <message>
        <source>Products of bfloat16 numbers added up in 32 bits, without matrix units.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Произведения чисел bfloat16 с суммированием в 32 битах, без матричных блоков.</translation>
    </message>
    <message>
        <source>Host to device, from a file</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>На устройство, из файла</translation>
    </message>
    <message>
        <source>A write from a fresh, private mapping of a cached file, as when a model is loaded.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Запись из нового частного отображения кэшированного файла, как при загрузке модели.</translation>
    </message>
    <message>
        <source>Prompt processing</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Обработка запроса</translation>
    </message>
    <message>
        <source>Multiplies tiles of 4-bit weights and 8-bit tokens in local memory, as language models do.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Перемножает блоки 4-битных весов и 8-битных токенов в локальной памяти, как языковые модели.</translation>
    </message>
    <message>
        <source>Attention</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Механизм внимания</translation>
    </message>
    <message>
        <source>A language model&apos;s attention, tile by tile with a running softmax.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Механизм внимания языковой модели, блок за блоком с накапливаемым softmax.</translation>
    </message>
    <message>
        <source>Big numbers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Длинные числа</translation>
    </message>
    <message>
        <source>Modular products of 192-bit numbers in one long kernel, as in the search for primes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Произведения 192-битных чисел по модулю в одном длинном ядре, как при поиске простых чисел.</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on halves, summed as halves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пиковая скорость матричных блоков в половинной точности, с суммами в половинной точности.</translation>
    </message>
    <message>
        <source>The matrix units&apos; peak rate on 8-bit floating-point numbers, summed in single precision.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пиковая скорость матричных блоков на 8-битных числах с плавающей точкой, с суммами в одинарной точности.</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Verdict</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вердикт</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тест</translation>
    </message>
    <message>
        <source>%1 of peak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 от пика</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>, </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>, </translation>
    </message>
    <message numerus="yes">
        <source>%n more change(s) not shown</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Не показано ещё %n изменение</numerusform>
            <numerusform>Не показано ещё %n изменения</numerusform>
            <numerusform>Не показано ещё %n изменений</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a verdict: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Без вердикта: %1</translation>
    </message>
    <message>
        <source>Right is better, for times too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Правее — лучше, в том числе для времени.</translation>
    </message>
    <message>
        <source>Whiskers: %1 confidence interval. Grey band: too small to count.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Усы: доверительный интервал %1. Серая полоса: незначимое изменение.</translation>
    </message>
    <message>
        <source>Each run is compared with %1, and a dot is unchanged.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Каждый прогон сравнивается с %1; точка означает «без изменений».</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier driver(s) not shown</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n ранний драйвер не показан</numerusform>
            <numerusform>%n ранних драйвера не показаны</numerusform>
            <numerusform>%n ранних драйверов не показаны</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>ещё %n</numerusform>
            <numerusform>ещё %n</numerusform>
            <numerusform>ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>A dot is a run, and its whisker one standard deviation of its passes each way.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Точка — прогон, усы — одно стандартное отклонение его проходов в каждую сторону.</translation>
    </message>
    <message>
        <source>A hollow dot is by another method.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Полая точка получена другим методом.</translation>
    </message>
    <message>
        <source>A cross is a run without a value.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Крестик — прогон без значения.</translation>
    </message>
    <message>
        <source>A picture can be %1 to %2 pixels wide, not %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ширина картинки в пикселях может быть от %1 до %2, а не %3.</translation>
    </message>
    <message>
        <source>A chart can show up to %1 runs, not %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>На диаграмме может быть не более %1 прогонов, а не %2.</translation>
    </message>
    <message>
        <source>The picture would be %1 pixels tall. Choose fewer rows, or SVG or PDF.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Высота картинки составила бы %1 пикс. Выберите меньше строк либо SVG или PDF.</translation>
    </message>
    <message>
        <source>Cannot save a picture as &quot;%1&quot;: the name must end in .png, .svg or .pdf.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нельзя сохранить картинку как «%1»: имя должно оканчиваться на .png, .svg или .pdf.</translation>
    </message>
    <message>
        <source>Made with %1, a GPU benchmark.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Создано в %1, бенчмарке GPU.</translation>
    </message>
    <message>
        <source>A blue bar is the share of the theoretical peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Синяя полоса — доля теоретического пика.</translation>
    </message>
    <message>
        <source>A grey bar only compares a test with its neighbours.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Серая полоса лишь сравнивает тест с соседними.</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Датчики</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1 after %2 s</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 через %2 с</translation>
    </message>
    <message>
        <source>throttled or shared</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>троттлинг или чужая нагрузка</translation>
    </message>
    <message>
        <source>min</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>мин.</translation>
    </message>
    <message>
        <source>mean</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>сред.</translation>
    </message>
    <message>
        <source>max</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>макс.</translation>
    </message>
    <message>
        <source>%1, %2; logarithmic axes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, %2; логарифмические оси</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 мин</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) with no speeds to compare</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n тест без скоростей для сравнения</numerusform>
            <numerusform>%n теста без скоростей для сравнения</numerusform>
            <numerusform>%n тестов без скоростей для сравнения</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the chosen rows has figures to chart.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ни в одной из выбранных строк нет значений для диаграммы.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удаётся создать папку %1.</translation>
    </message>
    <message>
        <source>± and whiskers: %1 confidence interval.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>± и усы: доверительный интервал %1.</translation>
    </message>
    <message>
        <source>Each row has a scale of its own. A ratio is against the other card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>У каждой строки своя шкала. Отношение дано к другой карте.</translation>
    </message>
    <message>
        <source>There is no chart of &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Диаграммы для «%1» нет.</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Commands, each with a --help of its own:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Команды (у каждой есть своя справка --help):</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удалось записать в стандартный вывод: %1.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;. See --help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Лишний аргумент «%1». См. --help.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--%1 принимает число от %2 до %3, а не «%4».</translation>
    </message>
    <message>
        <source>Say what got faster, slower or broken between runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Показать, что между прогонами ускорилось, замедлилось или сломалось.</translation>
    </message>
    <message>
        <source>List the devices, and the drivers that offer none.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Перечислить устройства, а также драйверы без устройств.</translation>
    </message>
    <message>
        <source>Say what is wrong with the drivers, and what to do.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Объяснить, что не так с драйверами и что делать.</translation>
    </message>
    <message>
        <source>Add runs, or the output of other benchmarks, to the saved runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Добавить прогоны или вывод других бенчмарков к сохранённым.</translation>
    </message>
    <message>
        <source>Print as one of: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Формат вывода, один из: %1.</translation>
    </message>
    <message>
        <source>Measure, and save the run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измерить и сохранить прогон.</translation>
    </message>
    <message>
        <source>Print runs, or the output of other benchmarks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вывести прогоны или результаты других бенчмарков.</translation>
    </message>
    <message>
        <source>List the tests.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Перечислить тесты.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>См. «%1 --help».</translation>
    </message>
    <message>
        <source>Name a FILE. See --help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Укажите ФАЙЛ. См. --help.</translation>
    </message>
    <message>
        <source>Write a failed or slower test up for the driver&apos;s developers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Описать сбойный или замедлившийся тест для разработчиков драйвера.</translation>
    </message>
    <message>
        <source>There is no API &quot;%1&quot;. Choose one of: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>API «%1» нет. Выберите один из: %2.</translation>
    </message>
    <message>
        <source>Measure a baseline&apos;s tests again, and compare. Suits git bisect run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Заново измерить тесты базового прогона и сравнить. Подходит для git bisect run.</translation>
    </message>
    <message>
        <source>Benchmark OpenCL and Vulkan devices, and see what a driver change did to them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измерить устройства OpenCL и Vulkan и узнать, как на них сказалась смена драйвера.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ФАЙЛ</translation>
    </message>
    <message>
        <source>A run with a failed or slower test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон с тестом, давшим сбой или замедлившимся.</translation>
    </message>
    <message>
        <source>TEST</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ТЕСТ</translation>
    </message>
    <message>
        <source>A test&apos;s id or its leading parts. By default, every such test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Идентификатор теста или его начальные части. По умолчанию — каждый такой тест.</translation>
    </message>
    <message>
        <source>[TEST]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>[ТЕСТ]</translation>
    </message>
    <message>
        <source>An earlier run. Tests that are slower or broken since then are written up too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Более ранний прогон. Описываются и тесты, которые с тех пор замедлились или сломались.</translation>
    </message>
    <message>
        <source>Where to make a folder for each cause. By default, the current folder.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Где создать папку для каждой причины. По умолчанию — текущая папка.</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ПАПКА</translation>
    </message>
    <message>
        <source>There is no failed or slower test to write up in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В %1 нет теста со сбоем или замедлением, о котором можно сообщить.</translation>
    </message>
    <message>
        <source>No test failed in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В %1 нет сбойных тестов.</translation>
    </message>
    <message>
        <source>No test &quot;%1&quot; failed in %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В %2 нет сбойного теста «%1».</translation>
    </message>
    <message>
        <source>BASELINE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>БАЗА</translation>
    </message>
    <message>
        <source>A run of at least five passes. The exit status is 1 if a test is slower or broken, else 125 if the device is not there or a test&apos;s verdict is unclear or missing, else 0.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон не менее чем из пяти проходов. Код завершения 1, если тест замедлился или сломался; иначе 125, если устройства нет либо вердикт теста под вопросом или отсутствует; иначе 0.</translation>
    </message>
    <message>
        <source>%1 has fewer than five passes, which verdicts need. Make a Standard run for a baseline.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В %1 меньше пяти проходов, нужных для вердиктов. Для базы сделайте стандартный прогон.</translation>
    </message>
    <message>
        <source>The baseline has measured none of these tests.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В базовом прогоне не измерен ни один из этих тестов.</translation>
    </message>
    <message>
        <source>With fewer than five passes, only a broken test can be found, and no slower one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Если проходов меньше пяти, можно найти только сломанный тест, но не замедлившийся.</translation>
    </message>
    <message>
        <source>Files as for &quot;show&quot;. Their first run is the baseline, and each other is compared with it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Файлы, как для «show». Первый прогон — базовый, остальные сравниваются с ним.</translation>
    </message>
    <message>
        <source>BEFORE AFTER [MORE...]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ДО ПОСЛЕ [ЕЩЁ...]</translation>
    </message>
    <message>
        <source>Exit with status 1 if a test is slower or broken, and with 125 if the runs are of different APIs or have no test in common.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Завершиться с кодом 1, если тест замедлился или сломался, и с кодом 125, если у прогонов разные API или нет общих тестов.</translation>
    </message>
    <message>
        <source>%1 holds one run, and a comparison needs two.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В %1 один прогон, а для сравнения нужны два.</translation>
    </message>
    <message>
        <source>%1 offers no device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 не предоставляет устройств.</translation>
    </message>
    <message>
        <source>There is no GPU or accelerator, so the CPU is measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нет ни GPU, ни ускорителя, поэтому измеряется CPU.</translation>
    </message>
    <message>
        <source>Measuring through %1. --api chooses another.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измерение идёт через %1. Другой API выбирается параметром --api.</translation>
    </message>
    <message>
        <source>No device matches &quot;%1&quot;. &quot;clgauge devices&quot; lists them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нет устройства, подходящего под «%1». Список выводит «clgauge devices».</translation>
    </message>
    <message>
        <source>That run&apos;s device, %1, is not here. To measure another, name it with --device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Устройства этого прогона, %1, здесь нет. Чтобы измерить другое, укажите его в --device.</translation>
    </message>
    <message>
        <source>That run&apos;s driver was not an installed one. To measure such a driver, name it with --driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер этого прогона не был установленным. Чтобы измерить такой драйвер, укажите его в --driver.</translation>
    </message>
    <message>
        <source>Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер</translation>
    </message>
    <message>
        <source>Platform</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Платформа</translation>
    </message>
    <message>
        <source>Type</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Status</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Статус</translation>
    </message>
    <message>
        <source>Note</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>--%1 must follow the --driver that it is for.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--%1 должен идти после --driver, к которому относится.</translation>
    </message>
    <message>
        <source>This clgauge was built without Vulkan.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Этот clgauge собран без Vulkan.</translation>
    </message>
    <message>
        <source>Whose drivers to use. By default both are listed, and &quot;run&quot; takes the first with a GPU.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйверы какого API использовать. По умолчанию перечисляются оба, а «run» берёт первый, у которого есть GPU.</translation>
    </message>
    <message>
        <source>Use a driver that is not installed: an .icd file, a Vulkan manifest, a library or an install prefix. May be repeated.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Использовать неустановленный драйвер: файл .icd, манифест Vulkan, библиотеку или префикс установки. Можно повторять.</translation>
    </message>
    <message>
        <source>PATH</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ПУТЬ</translation>
    </message>
    <message>
        <source>Set a variable for the preceding --driver alone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Задать переменную только для предыдущего --driver.</translation>
    </message>
    <message>
        <source>NAME=VALUE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ИМЯ=ЗНАЧЕНИЕ</translation>
    </message>
    <message>
        <source>Name the preceding --driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Дать имя предыдущему --driver.</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ТЕКСТ</translation>
    </message>
    <message>
        <source>How long a driver may show no progress: by default 60 in a test, and 20 on loading.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сколько драйвер может не подавать признаков работы: по умолчанию 60 в тесте и 20 при загрузке.</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>СЕКУНДЫ</translation>
    </message>
    <message>
        <source>There is no %1 driver at %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В %2 нет драйвера %1.</translation>
    </message>
    <message>
        <source>Files as for &quot;show&quot;, with runs of one card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Файлы, как для «show», с прогонами одной карты.</translation>
    </message>
    <message>
        <source>FILE...</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ФАЙЛ...</translation>
    </message>
    <message>
        <source>A history is of one card, but these runs are of %1 and of %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>История строится для одной карты, а эти прогоны сделаны на %1 и на %2.</translation>
    </message>
    <message>
        <source>Show which of a card&apos;s drivers changed each test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Показать, какой драйвер карты изменил каждый тест.</translation>
    </message>
    <message>
        <source>A file as for &quot;show&quot;, or a folder of them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Файл, как для «show», или папка с такими файлами.</translation>
    </message>
    <message>
        <source>The driver&apos;s version. ViennaCL&apos;s output names none.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Версия драйвера. В выводе ViennaCL её нет.</translation>
    </message>
    <message>
        <source>The device&apos;s name, in place of the one in the text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Название устройства вместо указанного в тексте.</translation>
    </message>
    <message>
        <source>A label for the runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Метка для прогонов.</translation>
    </message>
    <message>
        <source>When they were measured: 2024-07-29, or 2024-07-29T14:30.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Когда они измерены: 2024-07-29 или 2024-07-29T14:30.</translation>
    </message>
    <message>
        <source>DATE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ДАТА</translation>
    </message>
    <message>
        <source>The file of generated code %1 is damaged.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Файл сгенерированного кода %1 повреждён.</translation>
    </message>
    <message>
        <source>%1 names no driver. To name it, import the file again with --driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В %1 не указан драйвер. Чтобы указать его, импортируйте файл снова с --driver.</translation>
    </message>
    <message>
        <source>%1 says &quot;%2&quot;, but the saved run keeps &quot;%3&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В %1 указано «%2», но в сохранённом прогоне остаётся «%3».</translation>
    </message>
    <message>
        <source>Tool</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Программа</translation>
    </message>
    <message>
        <source>Tests</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тесты</translation>
    </message>
    <message>
        <source>Saved as</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сохранён как</translation>
    </message>
    <message>
        <source>Which runs of a file to take. By default all.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Какие прогоны из файла брать. По умолчанию все.</translation>
    </message>
    <message>
        <source>Measuring goes on, and a change that this could explain will be unclear.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измерение продолжается, а изменение, которое этим можно объяснить, останется под вопросом.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сохранено как %1</translation>
    </message>
    <message>
        <source>For the driver&apos;s developers: clgauge bug-report %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Для разработчиков драйвера: clgauge bug-report %1</translation>
    </message>
    <message>
        <source>To see what changed: clgauge compare %1 %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Узнать, что изменилось: clgauge compare %1 %2</translation>
    </message>
    <message>
        <source>Verdicts need five passes. Make a Standard run before you change this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Для вердиктов нужно пять проходов. Сделайте стандартный прогон, прежде чем менять драйвер.</translation>
    </message>
    <message>
        <source>Write a copy of the saved run. With several devices, -1, -2 go before its extension.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Записать копию сохранённого прогона. Если устройств несколько, перед расширением добавляется -1, -2.</translation>
    </message>
    <message>
        <source>Measuring %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измеряется %1.</translation>
    </message>
    <message>
        <source>FORMAT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ФОРМАТ</translation>
    </message>
    <message>
        <source>Pass %1 of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проход %1 из %2</translation>
    </message>
    <message>
        <source>%1 Measuring goes on, and the results will be printed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 Измерение продолжается, результаты будут выведены.</translation>
    </message>
    <message>
        <source>pass %1 of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>проход %1 из %2</translation>
    </message>
    <message>
        <source>Also save a picture, as .png, .svg or .pdf.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сохранить также картинку: .png, .svg или .pdf.</translation>
    </message>
    <message>
        <source>Make the picture a card: the answer alone, in letters that can be read on a phone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сделать картинку карточкой: только ответ, шрифтом, который читается на телефоне.</translation>
    </message>
    <message>
        <source>&quot;changed&quot;, &quot;best&quot; (each best width, and all that changed or failed), &quot;all&quot;, or ids such as &quot;fp32,blas.sgemm&quot;. By default terminal text has all, and a post or picture what changed. CSV and JSON always have all.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>«changed», «best» (каждая лучшая ширина и всё, что изменилось или дало сбой), «all» или идентификаторы вроде «fp32,blas.sgemm». По умолчанию в терминале выводится всё, а в сообщении или на картинке — только изменения. В CSV и JSON всегда есть всё.</translation>
    </message>
    <message>
        <source>ROWS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>СТРОКИ</translation>
    </message>
    <message>
        <source>A title for the text and the picture.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Заголовок текста и картинки.</translation>
    </message>
    <message>
        <source>Of the text and the picture, English by default: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Язык текста и картинки, по умолчанию английский: %1.</translation>
    </message>
    <message>
        <source>LANGUAGE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ЯЗЫК</translation>
    </message>
    <message>
        <source>Draw the picture on a dark background.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Рисовать картинку на тёмном фоне.</translation>
    </message>
    <message>
        <source>The picture&apos;s width; %1 by default.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ширина картинки; по умолчанию %1.</translation>
    </message>
    <message>
        <source>PIXELS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ПИКСЕЛИ</translation>
    </message>
    <message>
        <source>There is no language &quot;%1&quot;. Choose one of: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Языка «%1» нет. Выберите один из: %2.</translation>
    </message>
    <message>
        <source>--card needs --chart, which names the picture&apos;s file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Для --card нужен --chart с именем файла картинки.</translation>
    </message>
    <message>
        <source>--rows names &quot;%1&quot;, but the runs hold no such test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В --rows указано «%1», но такого теста в прогонах нет.</translation>
    </message>
    <message>
        <source>--tests names no test. &quot;clgauge tests&quot; lists them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В --tests не указан ни один тест. Список выводит «clgauge tests».</translation>
    </message>
    <message>
        <source>That run has no test that this clgauge measures. Name some with --tests.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В этом прогоне нет тестов, которые измеряет этот clgauge. Укажите их в --tests.</translation>
    </message>
    <message numerus="yes">
        <source>This clgauge does not measure %n of that run&apos;s tests.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Этот clgauge не измеряет %n тест из этого прогона.</numerusform>
            <numerusform>Этот clgauge не измеряет %n теста из этого прогона.</numerusform>
            <numerusform>Этот clgauge не измеряет %n тестов из этого прогона.</numerusform>
        </translation>
    </message>
    <message>
        <source>--preset takes quick, standard or thorough, not &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--preset принимает quick, standard или thorough, а не «%1».</translation>
    </message>
    <message>
        <source>--passes takes a whole number, not &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--passes принимает целое число, а не «%1».</translation>
    </message>
    <message>
        <source>--resume goes on as the run began, so it takes no --%1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>--resume продолжает прогон с прежними настройками, поэтому --%1 недопустим.</translation>
    </message>
    <message>
        <source>A device&apos;s index, or part of its, its platform&apos;s or its driver&apos;s name. May be repeated. By default, every GPU and accelerator.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Номер устройства или часть названия устройства, платформы или драйвера. Можно повторять. По умолчанию — все GPU и ускорители.</translation>
    </message>
    <message>
        <source>INDEX|TEXT</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>НОМЕР|ТЕКСТ</translation>
    </message>
    <message>
        <source>Ids, or their leading parts, such as fp32,blas.sgemm.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Идентификаторы или их начала, например fp32,blas.sgemm.</translation>
    </message>
    <message>
        <source>quick (1 pass), standard (7, the default) or thorough (15).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>quick (1 проход), standard (7, по умолчанию) или thorough (15).</translation>
    </message>
    <message>
        <source>NAME</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ИМЯ</translation>
    </message>
    <message>
        <source>Another number of passes. Verdicts need 5.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Другое число проходов. Для вердиктов нужно 5.</translation>
    </message>
    <message>
        <source>A label for the run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Метка для прогона.</translation>
    </message>
    <message>
        <source>Do not sample clock, temperature and power.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не записывать частоту, температуру и мощность.</translation>
    </message>
    <message>
        <source>Measure this run&apos;s device, tests, passes and revisions again. Other options override.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Повторить устройство, тесты, проходы и ревизии этого прогона. Другие параметры имеют приоритет.</translation>
    </message>
    <message>
        <source>Go on with a run that died, without the test that it died in.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Продолжить оборвавшийся прогон без теста, на котором он оборвался.</translation>
    </message>
    <message>
        <source>RUN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ПРОГОН</translation>
    </message>
    <message>
        <source>With --resume, try that test again rather than count it as crashed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>С --resume: повторить этот тест, а не считать его аварийным.</translation>
    </message>
    <message>
        <source>%1 holds several runs. Pick one, as in %1:1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В %1 несколько прогонов. Выберите один, например %1:1.</translation>
    </message>
    <message>
        <source>Vulkan has none of these tests. &quot;clgauge tests --api vulkan&quot; lists its own.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В Vulkan нет ни одного из этих тестов. Его тесты выводит «clgauge tests --api vulkan».</translation>
    </message>
    <message>
        <source>A clgauge run, or any output that can be imported. FILE:N is its Nth run, and - is standard input.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон clgauge или любой вывод, который можно импортировать. ФАЙЛ:N — его N-й прогон, а - означает стандартный ввод.</translation>
    </message>
    <message>
        <source>Whose tests to list. By default all.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тесты какого API перечислить. По умолчанию все.</translation>
    </message>
    <message>
        <source>Id</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ID</translation>
    </message>
    <message>
        <source>Unit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Единица</translation>
    </message>
    <message>
        <source>Description</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>Put this copy of clgauge in the desktop&apos;s menu.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Добавить эту копию clgauge в меню приложений.</translation>
    </message>
    <message>
        <source>Take it out of that menu again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Снова убрать её из этого меню.</translation>
    </message>
    <message>
        <source>Runs, or other tools&apos; results, to open in the window.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогоны или результаты других программ, которые нужно открыть в окне.</translation>
    </message>
    <message>
        <source>[FILE...]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>[ФАЙЛ...]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file. See &quot;clgauge --help&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>«%1» — не команда и не файл. См. «clgauge --help».</translation>
    </message>
    <message>
        <source>There is no display for the window. The commands need none: see &quot;clgauge --help&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нет дисплея для окна. Командам он не нужен: см. «clgauge --help».</translation>
    </message>
    <message>
        <source>Paste a folder&apos;s report.md at %1, and attach its .zip.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вставьте report.md из папки на %1 и приложите её .zip.</translation>
    </message>
    <message>
        <source>Of a program of your own, include its output and its worst kernel&apos;s code.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Для вашей программы приложить её вывод и код худшего ядра.</translation>
    </message>
    <message>
        <source>Left out, since they may be private work: %1. --program-code includes them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не включены, так как могут быть закрытыми: %1. --program-code добавляет их.</translation>
    </message>
    <message>
        <source>The end of what %1 printed:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Конец вывода %1:</translation>
    </message>
    <message>
        <source>Then: clgauge run --tests program.NAME</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Затем: clgauge run --tests program.ИМЯ</translation>
    </message>
    <message>
        <source>Letters, digits and hyphens.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Латинские буквы, цифры и дефисы.</translation>
    </message>
    <message>
        <source>[NAME]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>[ИМЯ]</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>КОМАНДА</translation>
    </message>
    <message>
        <source>It will be started in the current folder, without a shell.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Она будет запускаться в текущей папке, без оболочки.</translation>
    </message>
    <message>
        <source>[-- COMMAND...]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>[-- КОМАНДА...]</translation>
    </message>
    <message>
        <source>A regular expression for a figure in its output, with the number in brackets.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Регулярное выражение для показателя в выводе, с числом в скобках.</translation>
    </message>
    <message>
        <source>PATTERN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ШАБЛОН</translation>
    </message>
    <message>
        <source>Of that figure.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Для этого показателя меньше — лучше.</translation>
    </message>
    <message>
        <source>A file that it writes, or - for its standard output. Another content is then broken.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Файл, который она пишет, или - для стандартного вывода. Другое содержимое считается поломкой.</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Название</translation>
    </message>
    <message>
        <source>Folder</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Command</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Команда</translation>
    </message>
    <message>
        <source>--lower-is-better needs --figure.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Для --lower-is-better нужен --figure.</translation>
    </message>
    <message>
        <source>To measure it: clgauge run --tests program.%1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Чтобы измерить: clgauge run --tests program.%1</translation>
    </message>
    <message>
        <source>Give &quot;add NAME -- COMMAND&quot;, &quot;list&quot; or &quot;remove NAME&quot;. See --help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Укажите «add ИМЯ -- КОМАНДА», «list» или «remove ИМЯ». См. --help.</translation>
    </message>
    <message>
        <source>Add a program of your own as a test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Добавить свою программу как тест.</translation>
    </message>
    <message>
        <source>errors: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ошибок: %1</translation>
    </message>
    <message>
        <source>How long to test, by default 10. It may have a fraction. 0 goes on until Ctrl+C.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Длительность теста, по умолчанию 10. Можно дробное число. 0 — до Ctrl+C.</translation>
    </message>
    <message>
        <source>Take no more memory than this. By default, nearly all that is free.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Занять не больше памяти, чем указано. По умолчанию почти всю свободную.</translation>
    </message>
    <message>
        <source>Only one device can be tested until it is stopped. Name it with --device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>До остановки можно тестировать только одно устройство. Укажите его в --device.</translation>
    </message>
    <message>
        <source>Fill a card&apos;s memory, heat it, and check every result.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Заполнить память карты, прогреть её и проверить каждый результат.</translation>
    </message>
    <message>
        <source>Compiling the kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Компиляция ядер</translation>
    </message>
    <message>
        <source>Also save a PNG for each test that --rows chooses, and their figures as data.csv.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Также сохранить PNG для каждого теста, выбранного в --rows, и их значения в data.csv.</translation>
    </message>
    <message>
        <source>What to call a run in charts and texts. Give it once for each run, in their order.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Название прогона в диаграммах и текстах. Укажите по одному разу для каждого прогона, по порядку.</translation>
    </message>
    <message>
        <source>Make the bars of this run stand out. The first is 1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Выделить полосы этого прогона. Первый — 1.</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>НОМЕР</translation>
    </message>
    <message>
        <source>Keep the bars in the order of the runs, rather than sort cards by result and drivers by version.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Оставить полосы в порядке прогонов, не сортируя карты по результату, а драйверы по версии.</translation>
    </message>
    <message>
        <source>Draw a comparison as a chart for each test, rather than as its changes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Рисовать сравнение как диаграмму для каждого теста, а не как изменения.</translation>
    </message>
    <message numerus="yes">
        <source>The files hold %n run(s). Give --name for each of them or for none, and --highlight one of them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>В файлах %n прогон. Укажите --name для каждого или ни для одного, а --highlight — для одного из них.</numerusform>
            <numerusform>В файлах %n прогона. Укажите --name для каждого или ни для одного, а --highlight — для одного из них.</numerusform>
            <numerusform>В файлах %n прогонов. Укажите --name для каждого или ни для одного, а --highlight — для одного из них.</numerusform>
        </translation>
    </message>
    <message>
        <source>A heat map has no bars, so --%1 needs &quot;clgauge compare&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>На тепловой карте нет полос, поэтому для --%1 нужна команда «clgauge compare».</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>The test &quot;%1&quot; did not fail or get worse in this run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тест «%1» в этом прогоне не дал сбоя и не ухудшился.</translation>
    </message>
    <message>
        <source>Install the driver for your card. AMD: %1. Intel: %2. NVIDIA: %3. Any CPU: %4.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Установите драйвер для своей карты. AMD: %1. Intel: %2. NVIDIA: %3. Любой процессор: %4.</translation>
    </message>
    <message>
        <source>No %1 driver offers a device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ни один драйвер %1 не предоставляет устройство.</translation>
    </message>
    <message>
        <source>No %1 driver is installed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер %1 не установлен.</translation>
    </message>
    <message>
        <source>%1 limits the search for %2 drivers to %3, and none works there.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 ограничивает поиск драйверов %2 путём %3, а там ни один не работает.</translation>
    </message>
    <message>
        <source>Unset %1 to use the installed drivers, if there are any.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сбросьте %1, чтобы использовать установленные драйверы, если они есть.</translation>
    </message>
    <message>
        <source>There are Vulkan drivers too: to use those, add --api vulkan.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Есть и драйверы Vulkan: чтобы использовать их, добавьте --api vulkan.</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проблема: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Примечание: %1</translation>
    </message>
    <message>
        <source>clgauge leaves the file alone. Move it out of that folder to be rid of this message.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge не трогает этот файл. Уберите его из папки, чтобы сообщение исчезло.</translation>
    </message>
    <message>
        <source>A run of %1 could not be saved to its end. The disk may have been full.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон на %1 не удалось сохранить до конца. Возможно, диск был заполнен.</translation>
    </message>
    <message>
        <source>To measure the rest: clgauge run --resume %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Чтобы измерить остальное: clgauge run --resume %1</translation>
    </message>
    <message>
        <source>A run of %1 died during the test %2: the machine went down, or clgauge was killed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон на %1 оборвался на тесте %2: компьютер отключился или процесс clgauge был убит.</translation>
    </message>
    <message>
        <source>To go on without that test: clgauge run --resume %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Продолжить без этого теста: clgauge run --resume %1</translation>
    </message>
    <message>
        <source>No device works.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ни одно устройство не работает.</translation>
    </message>
    <message>
        <source>Working devices:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Работающие устройства:</translation>
    </message>
    <message>
        <source>No problem found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проблем не найдено.</translation>
    </message>
    <message>
        <source>The driver crashed with %1 while it was loaded.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>При загрузке драйвер упал с %1.</translation>
    </message>
    <message>
        <source>The driver ended the process, with status %1, while it was loaded.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>При загрузке драйвер завершил процесс с кодом %1.</translation>
    </message>
    <message>
        <source>clgauge-runner could not be started to ask this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удалось запустить clgauge-runner для опроса этого драйвера.</translation>
    </message>
    <message>
        <source>The driver did not answer while it was loaded.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер не ответил при загрузке.</translation>
    </message>
    <message>
        <source>Check that nvidia-smi works and that libEGL is installed. After an update, reboot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проверьте, работает ли nvidia-smi и установлена ли libEGL. После обновления перезагрузитесь.</translation>
    </message>
    <message>
        <source>Rusticl offers only the devices that RUSTICL_ENABLE names: set it to radeonsi (AMD), iris (Intel), nouveau (NVIDIA) or llvmpipe (the CPU).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rusticl предоставляет только устройства, указанные в RUSTICL_ENABLE: задайте radeonsi (AMD), iris (Intel), nouveau (NVIDIA) или llvmpipe (CPU).</translation>
    </message>
    <message>
        <source>Mesa&apos;s Clover is for Radeon cards. Without one, ignore it, or set LP_CL=1 to run it on the CPU.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Clover из Mesa предназначен для карт Radeon. Если такой нет, не обращайте внимания или задайте LP_CL=1 для работы на CPU.</translation>
    </message>
    <message>
        <source>Check that nvidia-smi works and that CUDA_VISIBLE_DEVICES hides no card. After an update, reboot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проверьте, что nvidia-smi работает и CUDA_VISIBLE_DEVICES не скрывает карту. После обновления перезагрузитесь.</translation>
    </message>
    <message>
        <source>Check that ROCm supports the card, and that you may write to /dev/kfd (the group &quot;render&quot;).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проверьте, что ROCm поддерживает карту и у вас есть право записи в /dev/kfd (группа «render»).</translation>
    </message>
    <message>
        <source>If the machine has a card for this driver, check its kernel driver and your permission on /dev/dri/renderD*. Otherwise ignore it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Если в компьютере есть карта для этого драйвера, проверьте её модуль ядра и свои права на /dev/dri/renderD*. Иначе не обращайте внимания.</translation>
    </message>
    <message>
        <source>Put the driver back, or remove it from the added drivers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Верните драйвер на место или уберите его из добавленных.</translation>
    </message>
    <message>
        <source>OCL_ICD_VENDORS or OCL_ICD_FILENAMES names it. Correct that variable, or unset it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Она указана в OCL_ICD_VENDORS или OCL_ICD_FILENAMES. Исправьте или сбросьте эту переменную.</translation>
    </message>
    <message>
        <source>Reinstall the driver or, if it was removed, delete the file that it left: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Переустановите драйвер или, если он был удалён, удалите оставшийся от него файл: %1</translation>
    </message>
    <message>
        <source>%1 answered in the place of %2, so nothing is measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вместо %2 ответил %1, поэтому измерение не выполняется.</translation>
    </message>
    <message>
        <source>Unset LD_PRELOAD, and whatever else makes programs load that library.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Уберите LD_PRELOAD и всё остальное, что заставляет программы загружать эту библиотеку.</translation>
    </message>
    <message>
        <source>%1 needs %2, which is missing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Для %1 не хватает %2.</translation>
    </message>
    <message>
        <source>Install the package that holds %1, or add its folder to LD_LIBRARY_PATH.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Установите пакет с %1 или добавьте папку с этим файлом в LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>Its library %1 is missing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Его библиотека %1 отсутствует.</translation>
    </message>
    <message>
        <source>Its library %1 does not load as a Vulkan driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Его библиотека %1 не загружается как драйвер Vulkan.</translation>
    </message>
    <message>
        <source>Reinstall the driver: its files are damaged, or do not match this system or each other.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Переустановите драйвер: его файлы повреждены либо не подходят к системе или друг к другу.</translation>
    </message>
    <message>
        <source>Its library %1 does not load.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Его библиотека %1 не загружается.</translation>
    </message>
    <message>
        <source>Name the driver&apos;s .icd file, its OpenCL library or its install prefix.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Укажите файл .icd драйвера, его библиотеку OpenCL или префикс установки.</translation>
    </message>
    <message>
        <source>Its library %1 loads, but offers no OpenCL platform.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Его библиотека %1 загружается, но не предоставляет платформы OpenCL.</translation>
    </message>
    <message>
        <source>%1 has a Windows line end or stray spaces. It works here, but other programs will skip this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В %1 перевод строки Windows или лишние пробелы. Здесь это работает, но другие программы пропустят этот драйвер.</translation>
    </message>
    <message>
        <source>Leave only the library&apos;s name and one newline in the file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Оставьте в файле только имя библиотеки и один перевод строки.</translation>
    </message>
    <message>
        <source>%1 is no manifest of a Vulkan driver: it names no library.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 — не манифест драйвера Vulkan: в нём не указана библиотека.</translation>
    </message>
    <message>
        <source>Name the driver&apos;s manifest, which lies in share/vulkan/icd.d, or its install prefix.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Укажите манифест драйвера из share/vulkan/icd.d или его префикс установки.</translation>
    </message>
    <message>
        <source>Reinstall the driver, or delete the file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Переустановите драйвер или удалите файл.</translation>
    </message>
    <message>
        <source>%1 is empty, which makes some loaders hang.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Файл %1 пуст, из-за чего некоторые загрузчики зависают.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удаётся прочитать %1.</translation>
    </message>
    <message>
        <source>Make it readable for everyone or, if it is a link to nothing, delete it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разрешите всем чтение файла, а если это битая ссылка — удалите её.</translation>
    </message>
    <message>
        <source>The platform %1 has no device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>У платформы %1 нет устройств.</translation>
    </message>
    <message>
        <source>The driver is not at fault. Check that there is room for temporary files, and that clgauge-runner lies beside clgauge.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер не виноват. Проверьте, что есть место для временных файлов и что clgauge-runner лежит рядом с clgauge.</translation>
    </message>
    <message>
        <source>Reboot if the driver was just updated. If it goes on, reinstall the driver or report this to its developers; it will take other %1 programs down too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Если драйвер только что обновлён, перезагрузитесь. Если не поможет, переустановите его или сообщите разработчикам: он нарушит работу и других программ %1.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>%1 work alone, but hang when they are loaded together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 работают по отдельности, но зависают при совместной загрузке.</translation>
    </message>
    <message>
        <source>%1 work alone, but crash when they are loaded together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 работают по отдельности, но падают при совместной загрузке.</translation>
    </message>
    <message>
        <source>clgauge loads each alone, so it can measure them. For other programs remove one, or set OCL_ICD_VENDORS to a folder that holds only the .icd file that you want.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge загружает их по одному и потому может измерить. Для других программ удалите один из них или укажите в OCL_ICD_VENDORS папку только с нужным файлом .icd.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Загрузка…</translation>
    </message>
    <message>
        <source>Works</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Работает</translation>
    </message>
    <message>
        <source>No device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нет устройства</translation>
    </message>
    <message>
        <source>Does not load</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не загружается</translation>
    </message>
    <message>
        <source>Bad driver file</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Неверный файл драйвера</translation>
    </message>
    <message>
        <source>Crashes on load</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Падает при загрузке</translation>
    </message>
    <message>
        <source>Hangs on load</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Зависает при загрузке</translation>
    </message>
    <message>
        <source>%1 (from its makers: this distribution has no package)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 (у разработчика: в этом дистрибутиве нет пакета)</translation>
    </message>
    <message>
        <source>%1 (package %2)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 (пакет %2)</translation>
    </message>
    <message>
        <source>%1 (package %2, from the %3 repository)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 (пакет %2 из репозитория %3)</translation>
    </message>
    <message>
        <source>Install %1. It also needs libEGL.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Установите %1. Ему также нужна libEGL.</translation>
    </message>
    <message>
        <source>Install %1. If that is installed, the card is too old or too new for it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Установите %1. Если он установлен, карта для него слишком старая или слишком новая.</translation>
    </message>
    <message>
        <source>No kernel driver has taken the card. Install its driver and firmware, and reboot; with Secure Boot, the module must be signed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Карту не подхватил ни один модуль ядра. Установите её драйвер и прошивку и перезагрузитесь; при Secure Boot модуль должен быть подписан.</translation>
    </message>
    <message>
        <source>The card is set aside for a virtual machine. Give it back to its own kernel driver to use it here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Карта отдана виртуальной машине. Чтобы использовать её здесь, верните её родному модулю ядра.</translation>
    </message>
    <message>
        <source>The kernel module is version %1, but the library is %2: an update awaits a reboot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Версия модуля ядра — %1, а библиотеки — %2: обновление ждёт перезагрузки.</translation>
    </message>
    <message>
        <source>%1 is missing. In a container, pass the device in; otherwise reboot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 отсутствует. В контейнере пробросьте устройство, иначе перезагрузитесь.</translation>
    </message>
    <message>
        <source>You have no permission on %1. Join the group &quot;%2&quot;, and log in again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>У вас нет прав на %1. Добавьте себя в группу «%2» и войдите заново.</translation>
    </message>
    <message>
        <source>Its OpenCL library is there, but no .icd file names it. Write %1 into a new .icd file in /etc/OpenCL/vendors, or use it at once by &quot;Add driver&quot; or --driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Её библиотека OpenCL есть, но не указана ни в одном файле .icd. Впишите %1 в новый файл .icd в /etc/OpenCL/vendors или подключите её сразу через «Добавить драйвер» или --driver.</translation>
    </message>
    <message>
        <source>Mesa&apos;s Rusticl is installed, but is off for this card. Set RUSTICL_ENABLE=%1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Rusticl из Mesa установлен, но для этой карты выключен. Задайте RUSTICL_ENABLE=%1.</translation>
    </message>
    <message>
        <source>Its driver, %1, is installed but does not offer this card. That version may not support it, or a variable may hide it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Её драйвер, %1, установлен, но не предоставляет эту карту. Возможно, эта версия её не поддерживает или её скрывает переменная окружения.</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Установите %1.</translation>
    </message>
    <message>
        <source>Install %1, and set RUSTICL_ENABLE=%2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Установите %1 и задайте RUSTICL_ENABLE=%2.</translation>
    </message>
    <message>
        <source>Or install %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Или установите %1.</translation>
    </message>
    <message>
        <source>Built-in GPU</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Встроенный GPU</translation>
    </message>
    <message>
        <source>%1 is in this machine, but no %2 driver offers it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В компьютере есть %1, но ни один драйвер %2 не предоставляет эту карту.</translation>
    </message>
    <message>
        <source>%1 is in this machine, under the kernel driver %2, but no %3 driver offers it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В компьютере есть %1 под драйвером ядра %2, но ни один драйвер %3 не предоставляет эту карту.</translation>
    </message>
    <message>
        <source>%1 starts with a byte order mark. It works here, but Vulkan&apos;s loader may refuse it, and other programs then lack this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 начинается с метки порядка байтов. Здесь это работает, но загрузчик Vulkan может отклонить файл, и другие программы останутся без этого драйвера.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8 without that mark.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сохраните файл в UTF-8 без этой метки.</translation>
    </message>
    <message>
        <source>%1 has a syntax error, so it is no valid JSON.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В %1 синтаксическая ошибка: это некорректный JSON.</translation>
    </message>
    <message>
        <source>Correct the file, or reinstall the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Исправьте файл или переустановите драйвер.</translation>
    </message>
    <message>
        <source>Resizable BAR is off, and Intel&apos;s OpenCL driver hides an Arc without it. Turn it on in the computer&apos;s firmware, along with Above 4G Decoding, and turn CSM off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Resizable BAR выключен, а без него драйвер OpenCL от Intel скрывает Arc. Включите его в прошивке компьютера вместе с Above 4G Decoding и выключите CSM.</translation>
    </message>
    <message>
        <source>To see how far it came: clgauge show %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Чтобы увидеть, докуда он дошёл: clgauge show %1</translation>
    </message>
</context>
<context>
    <name>Drivers</name>
    <message>
        <source>Cannot make a temporary folder in %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удаётся создать временную папку в %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удалось записать %1: %2.</translation>
    </message>
    <message>
        <source>%1 names %2, which is not in %3. Unpack the package that holds it there too or, to measure a library elsewhere, name that library.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В %1 указана библиотека %2, которой нет в %3. Распакуйте туда же пакет, который её содержит, или укажите саму библиотеку, если она находится в другом месте.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form NAME=VALUE.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>«%1» не имеет вида ИМЯ=ЗНАЧЕНИЕ.</translation>
    </message>
    <message>
        <source>There is no driver at %1: no such file or folder.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>По пути %1 нет драйвера: нет такого файла или папки.</translation>
    </message>
    <message>
        <source>%1 is a Vulkan driver, and this clgauge was built without Vulkan.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 — драйвер Vulkan, а этот clgauge собран без Vulkan.</translation>
    </message>
    <message>
        <source>There is no driver in %1: it has no .icd file in etc/OpenCL/vendors, no manifest in share/vulkan/icd.d, and no known OpenCL library in lib. Name the .icd file, the manifest or the library itself.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В %1 нет драйвера: ни файла .icd в etc/OpenCL/vendors, ни манифеста в share/vulkan/icd.d, ни известной библиотеки OpenCL в lib. Укажите сам файл .icd, манифест или библиотеку.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>%1, driver %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, драйвер %2</translation>
    </message>
    <message>
        <source>The run cannot go on, since it would mix two setups. When it began, %1 was: %2. Now it is: %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон нельзя продолжить: в нём смешались бы две конфигурации. В начале %1: %2. Сейчас: %3.</translation>
    </message>
    <message>
        <source>The run of %1 under driver %2 is being measured by another clgauge.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон на %1 с драйвером %2 сейчас измеряет другой clgauge.</translation>
    </message>
    <message>
        <source>The run of %1 under driver %2 did not die, so there is nothing to resume.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон на %1 с драйвером %2 не обрывался, продолжать нечего.</translation>
    </message>
    <message>
        <source>The run cannot go on: %1 is no longer there under driver %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон нельзя продолжить: устройства %1 с драйвером %2 больше нет.</translation>
    </message>
    <message>
        <source>The run of %1 under driver %2 was begun by a clgauge that measures differently.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон на %1 с драйвером %2 начат версией clgauge, которая измеряет иначе.</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>осталось около %1</translation>
    </message>
    <message>
        <source>The stability test of %1 under driver %2 cannot go on, since the card has cooled. Start a new one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тест стабильности %1 с драйвером %2 нельзя продолжить: карта остыла. Запустите новый.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>The CSV has more than the limit of %1 columns.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Число столбцов CSV превышает предел (%1).</translation>
    </message>
    <message>
        <source>The JSON is damaged: %1 at byte %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>JSON повреждён: %1, байт %2.</translation>
    </message>
    <message>
        <source>The XML is nested deeper than the limit of %1 levels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Глубина вложенности XML превышает предел (%1).</translation>
    </message>
    <message>
        <source>An XML element has more than the limit of %1 attributes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Число атрибутов элемента XML превышает предел (%1).</translation>
    </message>
    <message>
        <source>The XML is cut off, as after a crash.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>XML оборван, как бывает после падения.</translation>
    </message>
    <message>
        <source>The XML is damaged, and was read only up to line %1 of its root element: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>XML повреждён и прочитан только до строки %1 корневого элемента: %2</translation>
    </message>
    <message>
        <source>%1 names the device &quot;%2&quot;, but gives no result for it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 упоминает устройство «%2», но не даёт для него результатов.</translation>
    </message>
    <message>
        <source>The text holds more than the limit of %L1 runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Число прогонов в тексте превышает предел (%L1).</translation>
    </message>
    <message>
        <source>The text holds more than the limit of %L1 rows.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Число строк в тексте превышает предел (%L1).</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MiB.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Размер текста превышает предел в %1 МиБ.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Стандартный ввод</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n run(s), counted from 1, so there is no run %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>В %1 %n прогон (счёт с 1), поэтому прогона %2 нет.</numerusform>
            <numerusform>В %1 %n прогона (счёт с 1), поэтому прогона %2 нет.</numerusform>
            <numerusform>В %1 %n прогонов (счёт с 1), поэтому прогона %2 нет.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 files.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Число файлов в %1 превышает предел (%2).</translation>
    </message>
    <message>
        <source>The folder %1 holds no files.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В папке %1 нет файлов.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no date. Write it as 2024-07-29, or as 2024-07-29 14:30.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>«%1» — не дата. Запишите её как 2024-07-29 или 2024-07-29 14:30.</translation>
    </message>
    <message>
        <source>A driver aborted while loading, probably in a clash with another driver that brings its own LLVM. clgauge loads each driver alone, and &quot;clgauge doctor&quot; tells which ones clash.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер аварийно завершился при загрузке — вероятно, из-за конфликта с другим драйвером со своей копией LLVM. clgauge загружает драйверы по одному, а «clgauge doctor» покажет, какие конфликтуют.</translation>
    </message>
    <message>
        <source>The tool found no OpenCL platform: no driver was installed, or none could be loaded. On that machine, &quot;clgauge doctor&quot; tells why.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Программа не нашла платформ OpenCL: драйвер не был установлен или не загрузился. Причину покажет «clgauge doctor» на том компьютере.</translation>
    </message>
    <message>
        <source>A driver was loaded, but found no device that it supports or may open. On that machine, &quot;clgauge doctor&quot; tells why.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер загрузился, но не нашёл устройства, которое поддерживает или может открыть. Причину покажет «clgauge doctor» на том компьютере.</translation>
    </message>
    <message>
        <source>The text is empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Текст пуст.</translation>
    </message>
    <message>
        <source>The text holds more than the limit of %L1 lines.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В тексте больше допустимых %L1 строк.</translation>
    </message>
    <message>
        <source>The platform &quot;%1&quot; failed: &quot;%2&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сбой платформы «%1»: «%2».</translation>
    </message>
    <message>
        <source>Left out the output of %1, which clgauge does not read.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пропущен вывод %1: clgauge его не читает.</translation>
    </message>
    <message>
        <source>clpeak logged an error: &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clpeak записал ошибку: «%1».</translation>
    </message>
    <message>
        <source>This is clpeak&apos;s format %1, which clgauge cannot read yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Это формат clpeak %1, который clgauge пока не читает.</translation>
    </message>
    <message>
        <source>Left out a diff whose two sides cannot be told apart. Paste both logs, or the output of &quot;diff -U 999&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пропущен diff, стороны которого нельзя разделить. Вставьте оба журнала или вывод «diff -U 999».</translation>
    </message>
    <message>
        <source>Left out &quot;%1&quot;. In a table, a row needs one whole figure, below the name of its test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пропущено «%1». В таблице строка должна содержать одно полное число и стоять под названием своего теста.</translation>
    </message>
    <message>
        <source>Left out &quot;%1&quot;, which is not one whole figure of a known test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пропущено «%1»: это не одно полное число известного теста.</translation>
    </message>
    <message>
        <source>The tool or a driver crashed or failed before anything was measured: &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Программа или драйвер упали или дали сбой до начала измерений: «%1».</translation>
    </message>
    <message>
        <source>After results of &quot;%1&quot; comes a failure that belongs to no test: &quot;%2&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>После результатов «%1» идёт сбой, не относящийся ни к одному тесту: «%2».</translation>
    </message>
    <message>
        <source>Left out the results of clpeak&apos;s other back ends, since they are not OpenCL or Vulkan: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пропущены результаты других бэкендов clpeak, так как это не OpenCL и не Vulkan: %1.</translation>
    </message>
    <message>
        <source>Lines left out besides these: %L1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пропущено ещё строк: %L1.</translation>
    </message>
    <message>
        <source>A test&apos;s id is longer than the limit of %1 characters.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Идентификатор теста длиннее предела в %1 символов.</translation>
    </message>
    <message>
        <source>%1 holds only %2 runs, which --api leaves out.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В %1 есть только прогоны %2, а --api их исключает.</translation>
    </message>
    <message>
        <source>The text is a table. Paste the tool&apos;s own output instead.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Этот текст — таблица. Вставьте вместо неё вывод самой программы.</translation>
    </message>
    <message>
        <source>No OpenCL or Vulkan results were found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Результаты OpenCL или Vulkan не найдены.</translation>
    </message>
    <message>
        <source>A gap in a diff may hide another device, so rows after one get no device or driver from before it. Paste both logs, or the output of &quot;diff -U 999&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пропуск в diff может скрывать другое устройство, поэтому строки после него не получают устройство и драйвер, названные до него. Вставьте оба журнала или вывод «diff -U 999».</translation>
    </message>
    <message>
        <source>clgauge reads its own runs, clpeak&apos;s text, XML, JSON and CSV, and the output of vkpeak, OpenCL-Benchmark, llama-bench, hashcat -b and ViennaCL&apos;s dense_blas-bench-opencl.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge читает свои запуски, текст, XML, JSON и CSV из clpeak, а также вывод vkpeak, OpenCL-Benchmark, llama-bench, hashcat -b и dense_blas-bench-opencl из ViennaCL.</translation>
    </message>
    <message>
        <source>Left out results of llama-bench that ran on the CPU alone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пропущены результаты llama-bench, полученные только на процессоре.</translation>
    </message>
</context>
<context>
    <name>ImportWindow</name>
    <message>
        <source>clpeak measured &quot;%1&quot;, which is not the device that was meant.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clpeak измерил «%1», а это не то устройство.</translation>
    </message>
    <message>
        <source>Cannot start clpeak: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удалось запустить clpeak: %1.</translation>
    </message>
    <message>
        <source>clpeak was stopped before it had measured anything.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clpeak остановлен, не успев ничего измерить.</translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>GPU</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ускоритель</translation>
    </message>
    <message>
        <source>Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; is missing or has an unexpected value</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>поле «%1» отсутствует или имеет недопустимое значение</translation>
    </message>
    <message>
        <source>The run has %1 tests, and the limit is %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Число тестов в прогоне (%1) превышает предел (%2).</translation>
    </message>
    <message>
        <source>The run has %1 passes, and the limit is %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Число проходов в прогоне (%1) превышает предел (%2).</translation>
    </message>
    <message>
        <source>it holds the test &quot;%1&quot; twice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>тест «%1» встречается в нём дважды</translation>
    </message>
    <message>
        <source>The run is damaged: %1 at byte %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон повреждён: %1, байт %2.</translation>
    </message>
    <message>
        <source>This is JSON, but not a clgauge run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Это JSON, но не прогон clgauge.</translation>
    </message>
    <message>
        <source>The run is in format %1, from a newer clgauge; this one reads up to format %2. Update clgauge to open it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон записан в формате %1 более новой версией clgauge; эта читает форматы до %2. Обновите clgauge, чтобы открыть его.</translation>
    </message>
    <message>
        <source>The run is damaged: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон повреждён: %1.</translation>
    </message>
    <message>
        <source>unknown driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>неизвестный драйвер</translation>
    </message>
    <message>
        <source>Quick</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Быстрый</translation>
    </message>
    <message>
        <source>Standard</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Стандарт</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тщательный</translation>
    </message>
    <message>
        <source>Checked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проверено</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нет поддержки</translation>
    </message>
    <message>
        <source>Build failed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ошибка сборки</translation>
    </message>
    <message>
        <source>Wrong result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Неверный результат</translation>
    </message>
    <message>
        <source>Error</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Падение</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тайм-аут</translation>
    </message>
    <message>
        <source>Implausible</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Неправдоподобно</translation>
    </message>
    <message>
        <source>Zero-copy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Без копирования</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Отменено</translation>
    </message>
    <message>
        <source>results checked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>результатов проверено</translation>
    </message>
    <message>
        <source>The command is started without a shell, so it cannot use %1. Put it in single quotes, or in a script.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Команда запускается без оболочки, поэтому не может использовать %1. Заключите это в одинарные кавычки или перенесите в сценарий.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Add a run to compare with.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Добавьте прогон для сравнения.</translation>
    </message>
    <message>
        <source>Only one driver has been measured on this device. After your next update, run again to see what changed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>На этом устройстве измерен только один драйвер. После обновления повторите прогон, чтобы увидеть изменения.</translation>
    </message>
    <message>
        <source>The counts above cover all runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Счётчики выше учитывают все прогоны</translation>
    </message>
    <message>
        <source>%1 has no such test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В %1 нет такого теста.</translation>
    </message>
    <message>
        <source>This device or its driver does not offer what the test needs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Устройство или его драйвер не предоставляет того, что нужно тесту.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Импортировано</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n со сбоем</numerusform>
            <numerusform>%n со сбоем</numerusform>
            <numerusform>%n со сбоем</numerusform>
        </translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измерение…</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ожидание</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не выполнялся</translation>
    </message>
    <message>
        <source>Timed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измерено</translation>
    </message>
</context>
<context>
    <name>Platform</name>
    <message>
        <source>clgauge is in the desktop&apos;s menu. Add it again if you move its folder.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge добавлен в меню приложений. Если переместите его папку, добавьте его снова.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удаётся удалить %1: %2.</translation>
    </message>
    <message>
        <source>This copy of clgauge is not in the desktop&apos;s menu. Your saved runs stay.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Этой копии clgauge нет в меню приложений. Сохранённые прогоны остаются.</translation>
    </message>
    <message>
        <source>A benchmark is running</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Идёт измерение производительности</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удалось записать %1: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удалось прочитать %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Размер %1 превышает предел в %2 МиБ.</translation>
    </message>
    <message>
        <source>Libraries cannot be loaded from %1. Rename it, so that its path has no colon, semicolon or dollar sign.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Из %1 нельзя загрузить библиотеки. Переименуйте папку так, чтобы в пути не было двоеточия, точки с запятой и знака доллара.</translation>
    </message>
</context>
<context>
    <name>Post</name>
    <message>
        <source>To measure the same:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Чтобы повторить измерение:</translation>
    </message>
    <message>
        <source>Made with %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Создано в %1.</translation>
    </message>
    <message>
        <source>%1: %2; %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: %2; %3</translation>
    </message>
    <message>
        <source>Driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер</translation>
    </message>
    <message>
        <source>(%1): %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>(%1): %2</translation>
    </message>
    <message>
        <source>, </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>, </translation>
    </message>
    <message>
        <source>Higher is better, except for times.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Больше — лучше, кроме времени.</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Меньше — лучше.</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Больше — лучше.</translation>
    </message>
    <message numerus="yes">
        <source>All %n row(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Все строки (%n)</numerusform>
            <numerusform>Все строки (%n)</numerusform>
            <numerusform>Все строки (%n)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>Each run is compared with %1, and a cell without words is unchanged.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Каждый прогон сравнивается с «%1»; в ячейке без слов изменений нет.</translation>
    </message>
    <message>
        <source>%1, the first %2 of %3 functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, первые %2 из %3 функций</translation>
    </message>
    <message>
        <source>%1:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1:</translation>
    </message>
    <message>
        <source>There is no format &quot;%1&quot;. Choose one of: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Формата «%1» нет. Выберите один из: %2.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>The test is not in both runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тест есть только в одном из прогонов.</translation>
    </message>
    <message>
        <source>%1, not run before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, раньше не выполнялся</translation>
    </message>
    <message>
        <source>lost %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>пропали: %1</translation>
    </message>
    <message>
        <source>gained %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>появились: %1</translation>
    </message>
    <message>
        <source>; </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>; </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>differences</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>ещё %n</numerusform>
            <numerusform>ещё %n</numerusform>
            <numerusform>ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>, </translation>
    </message>
    <message>
        <source>Also changed: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Также изменилось: %1</translation>
    </message>
    <message>
        <source>Also changed in %1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Также изменилось (%1): %2</translation>
    </message>
    <message>
        <source>System: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Система: %1</translation>
    </message>
    <message>
        <source>System (%1): %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Система (%1): %2</translation>
    </message>
    <message>
        <source>There is no run to show.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нет прогонов для показа.</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Расширения</translation>
    </message>
    <message>
        <source>Yes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Да</translation>
    </message>
    <message>
        <source>Library</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>Build id</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ID сборки</translation>
    </message>
    <message>
        <source>Driver&apos;s build</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сборка драйвера</translation>
    </message>
    <message>
        <source>System</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Система</translation>
    </message>
    <message>
        <source>Gained</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Появилось</translation>
    </message>
    <message>
        <source>Lost</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пропало</translation>
    </message>
    <message>
        <source>Changed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Изменилось</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>поровну</translation>
    </message>
    <message>
        <source>These runs have no test in common.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>У этих прогонов нет общих тестов.</translation>
    </message>
    <message numerus="yes">
        <source>Level in %n shared test(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Поровну в %n общем тесте.</numerusform>
            <numerusform>Поровну в %n общих тестах.</numerusform>
            <numerusform>Поровну в %n общих тестах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 leads in %1 of %n test(s), by up to %3 (%4).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%2 впереди в %1 из %n теста, до %3 (%4).</numerusform>
            <numerusform>%2 впереди в %1 из %n тестов, до %3 (%4).</numerusform>
            <numerusform>%2 впереди в %1 из %n тестов, до %3 (%4).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads in %n test(s), by up to %2 (%3).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 впереди в %n тесте, до %2 (%3).</numerusform>
            <numerusform>%1 впереди в %n тестах, до %2 (%3).</numerusform>
            <numerusform>%1 впереди в %n тестах, до %2 (%3).</numerusform>
        </translation>
    </message>
    <message>
        <source>These are different devices and methods, so the ratios are rough.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Это разные устройства и методы, поэтому отношения приблизительны.</translation>
    </message>
    <message>
        <source>These are different devices, measured by the same methods.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Это разные устройства, измеренные одними методами.</translation>
    </message>
    <message>
        <source>same code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>тот же код</translation>
    </message>
    <message>
        <source>same intermediate code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>тот же промежуточный код</translation>
    </message>
    <message>
        <source>code changed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>код изменился</translation>
    </message>
    <message>
        <source>another kernel shape</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>другой вариант ядра</translation>
    </message>
    <message>
        <source>The machine code is the same, so any change comes from clocks or the runtime.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Машинный код тот же, поэтому причина изменений — частоты или среда выполнения.</translation>
    </message>
    <message>
        <source>The intermediate code is the same. The driver does not give out the machine code made from it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Промежуточный код тот же. Полученный из него машинный код драйвер не выдаёт.</translation>
    </message>
    <message>
        <source>The driver made other code of the same source.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер создал другой код из того же исходного текста.</translation>
    </message>
    <message>
        <source>The runs used different kernel shapes, so their code differs under any driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В прогонах использованы разные варианты ядра, поэтому их код различается при любом драйвере.</translation>
    </message>
    <message>
        <source>The kernel&apos;s source or options differ between the runs, and so may its code.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Исходный текст или параметры ядра в прогонах различаются, поэтому может различаться и код.</translation>
    </message>
    <message>
        <source>Whether the code changed is not known. That takes two runs whose drivers give out their code, and build one source alike twice.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Изменился ли код, неизвестно. Для этого нужны два прогона, драйверы которых выдают свой код и дважды одинаково собирают один исходный текст.</translation>
    </message>
    <message>
        <source>hash</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>хеш</translation>
    </message>
    <message>
        <source>registers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>регистры</translation>
    </message>
    <message>
        <source>spills</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>вытеснение</translation>
    </message>
    <message>
        <source>scalar registers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>скалярные регистры</translation>
    </message>
    <message>
        <source>local memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>локальная память</translation>
    </message>
    <message>
        <source>code size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>размер кода</translation>
    </message>
    <message>
        <source>private memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>частная память</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>1 байт</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 байт</translation>
    </message>
    <message>
        <source>Of peak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>От пика</translation>
    </message>
    <message>
        <source>Unit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Единица</translation>
    </message>
    <message>
        <source>Note</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Change</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Изменение</translation>
    </message>
    <message>
        <source>%1 interval</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Интервал %1</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Впереди</translation>
    </message>
    <message>
        <source>Driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тест</translation>
    </message>
    <message>
        <source>Date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Spread</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разброс</translation>
    </message>
    <message>
        <source>Passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проходы</translation>
    </message>
    <message>
        <source>not completed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>не завершён</translation>
    </message>
    <message>
        <source>different method (%1)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>другой метод (%1)</translation>
    </message>
    <message>
        <source>in all %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>в итоге %1</translation>
    </message>
    <message>
        <source>Worst: %1, %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Хуже всего: %1, %2</translation>
    </message>
    <message>
        <source>Best: %1, %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Лучше всего: %1, %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No results.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Результатов нет.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>failed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>сбой</translation>
    </message>
    <message>
        <source>better, without a verdict</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>лучше, без вердикта</translation>
    </message>
    <message>
        <source>worse, without a verdict</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>хуже, без вердикта</translation>
    </message>
    <message>
        <source>the sum of small steps</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>сумма малых шагов</translation>
    </message>
    <message>
        <source>different methods</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>разные методы</translation>
    </message>
    <message>
        <source>no value</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>нет значения</translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n сломан</numerusform>
            <numerusform>%n сломаны</numerusform>
            <numerusform>%n сломаны</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slower</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n медленнее</numerusform>
            <numerusform>%n медленнее</numerusform>
            <numerusform>%n медленнее</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n faster</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n быстрее</numerusform>
            <numerusform>%n быстрее</numerusform>
            <numerusform>%n быстрее</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fixed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n исправлен</numerusform>
            <numerusform>%n исправлены</numerusform>
            <numerusform>%n исправлены</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unclear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n под вопросом</numerusform>
            <numerusform>%n под вопросом</numerusform>
            <numerusform>%n под вопросом</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n without a verdict</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n без вердикта</numerusform>
            <numerusform>%n без вердикта</numerusform>
            <numerusform>%n без вердикта</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n без изменений</numerusform>
            <numerusform>%n без изменений</numerusform>
            <numerusform>%n без изменений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not compared</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n без сравнения</numerusform>
            <numerusform>%n без сравнения</numerusform>
            <numerusform>%n без сравнения</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ulp</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 ulp</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln неверный</numerusform>
            <numerusform>%Ln неверных</numerusform>
            <numerusform>%Ln неверных</numerusform>
        </translation>
    </message>
    <message>
        <source>correct</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>верно</translation>
    </message>
    <message>
        <source>Mended.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Исправлена.</translation>
    </message>
    <message>
        <source>Newly failing. %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Новая ошибка. %1</translation>
    </message>
    <message>
        <source>Failing more. %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ошибка усилилась. %1</translation>
    </message>
    <message>
        <source>Function</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Функция</translation>
    </message>
    <message>
        <source>Worst error</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Наибольшая погрешность</translation>
    </message>
    <message>
        <source>Limit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Предел</translation>
    </message>
    <message>
        <source>%1 [%2 → %3]</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 [%2 → %3]</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>ещё %Ln</numerusform>
            <numerusform>ещё %Ln</numerusform>
            <numerusform>ещё %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Newly failing: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Новые ошибки: %1.</translation>
    </message>
    <message>
        <source>Failing more: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ошибки усилились: %1.</translation>
    </message>
    <message>
        <source>Mended: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Исправлены: %1.</translation>
    </message>
    <message>
        <source>none wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>без ошибок</translation>
    </message>
    <message numerus="yes">
        <source>broken: %Ln function(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>сломано: %Ln функция</numerusform>
            <numerusform>сломано: %Ln функции</numerusform>
            <numerusform>сломано: %Ln функций</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>fixed: %Ln function(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>исправлено: %Ln функция</numerusform>
            <numerusform>исправлено: %Ln функции</numerusform>
            <numerusform>исправлено: %Ln функций</numerusform>
        </translation>
    </message>
    <message>
        <source>same faults as before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>те же ошибки, что и раньше</translation>
    </message>
    <message numerus="yes">
        <source>The same %Ln function(s) failed before.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Та же %Ln функция ошибалась и раньше.</numerusform>
            <numerusform>Те же %Ln функции ошибались и раньше.</numerusform>
            <numerusform>Те же %Ln функций ошибались и раньше.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Частота</translation>
    </message>
    <message>
        <source>MHz</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>МГц</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Температура</translation>
    </message>
    <message>
        <source>Power</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Мощность</translation>
    </message>
    <message>
        <source>W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вт</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) without a clear change</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n тест без явных изменений</numerusform>
            <numerusform>%n теста без явных изменений</numerusform>
            <numerusform>%n тестов без явных изменений</numerusform>
        </translation>
    </message>
    <message>
        <source>Each against its API&apos;s driver before it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Каждый — против предыдущего драйвера того же API</translation>
    </message>
    <message>
        <source>Each against the driver before it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Относительно предыдущего драйвера</translation>
    </message>
    <message>
        <source>In small steps: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Малыми шагами: %1</translation>
    </message>
    <message>
        <source>This device has been measured under one driver only.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Это устройство измерено только с одним драйвером.</translation>
    </message>
    <message>
        <source>Too few passes, or different methods, for a verdict between drivers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Для вердикта между драйверами мало проходов или различаются методы.</translation>
    </message>
    <message numerus="yes">
        <source>None of %n drivers clearly differs from the one before it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Ни один из %n драйвера явно не отличается от предыдущего.</numerusform>
            <numerusform>Ни один из %n драйверов явно не отличается от предыдущего.</numerusform>
            <numerusform>Ни один из %n драйверов явно не отличается от предыдущего.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>tests</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>ещё %n</numerusform>
            <numerusform>ещё %n</numerusform>
            <numerusform>ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Newest change, with %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Последнее изменение, в %1: %2.</translation>
    </message>
    <message>
        <source>No run has measured %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тест %1 не измерялся ни в одном прогоне.</translation>
    </message>
    <message>
        <source>Different methods: some runs are by another tool, or of another revision of the test. Their distance from the others says nothing about the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разные методы: часть прогонов сделана другой программой или другой редакцией теста. Их отличие от остальных ничего не говорит о драйвере.</translation>
    </message>
    <message>
        <source>other unit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>другая единица</translation>
    </message>
    <message>
        <source>%1 last changed with %2: %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: последнее изменение в %2: %3.</translation>
    </message>
    <message>
        <source>In all, %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В итоге, %1: %2.</translation>
    </message>
    <message>
        <source>%1 has changed in small steps. In all, %2: %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: изменение малыми шагами. В итоге, %2: %3.</translation>
    </message>
    <message>
        <source>%1 has been measured under one driver only.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: есть измерения только с одним драйвером.</translation>
    </message>
    <message>
        <source>%1: too few passes, or different methods, for a verdict between drivers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: вердикта между драйверами нет — мало проходов или разные методы.</translation>
    </message>
    <message numerus="yes">
        <source>%1: no clear change across %n drivers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1: нет явных изменений на %n драйвере.</numerusform>
            <numerusform>%1: нет явных изменений на %n драйверах.</numerusform>
            <numerusform>%1: нет явных изменений на %n драйверах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drivers, %1 to %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n драйвер, от %1 до %2</numerusform>
            <numerusform>%n драйвера, от %1 до %2</numerusform>
            <numerusform>%n драйверов, от %1 до %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, относительно %2</translation>
    </message>
    <message>
        <source>%1; recovered to the level of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1; снова на уровне %2</translation>
    </message>
    <message>
        <source>%1; still worse than %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1; всё ещё хуже, чем %2</translation>
    </message>
    <message>
        <source>card in use</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>карта занята</translation>
    </message>
    <message>
        <source>host busy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>хост загружен</translation>
    </message>
    <message>
        <source>memory full</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>память занята</translation>
    </message>
    <message>
        <source>other size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>другой размер</translation>
    </message>
    <message>
        <source>other shape</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>другой вариант</translation>
    </message>
    <message>
        <source>heat</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>нагрев</translation>
    </message>
    <message>
        <source>battery</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>батарея</translation>
    </message>
    <message>
        <source>other settings</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>другие настройки</translation>
    </message>
    <message>
        <source>The card&apos;s clock moved as much, which a driver can cause.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Частота карты изменилась настолько же, а это может вызвать драйвер.</translation>
    </message>
    <message>
        <source>Another program used the card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Картой пользовалась другая программа.</translation>
    </message>
    <message>
        <source>The host was busy with other work.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Хост был загружен другой работой.</translation>
    </message>
    <message>
        <source>Other programs held most of the card&apos;s memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Другие программы занимали большую часть памяти карты.</translation>
    </message>
    <message>
        <source>One run had to use a smaller size, for lack of memory or time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В одном из прогонов из-за нехватки памяти или времени пришлось взять меньший размер.</translation>
    </message>
    <message>
        <source>Another kernel shape won, perhaps by chance.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Победил другой вариант ядра, возможно случайно.</translation>
    </message>
    <message>
        <source>The card&apos;s clock was lower in the run that began hotter.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Частота карты была ниже в прогоне, который начался при более высокой температуре.</translation>
    </message>
    <message>
        <source>The card&apos;s clock was lower in the run on a battery.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Частота карты была ниже в прогоне от батареи.</translation>
    </message>
    <message>
        <source>The card&apos;s clock moved, and so did a limit, offset or profile that the user sets.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Изменилась частота карты, а также лимит, смещение или профиль, которые задаёт пользователь.</translation>
    </message>
    <message>
        <source>That could explain the change.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Это может объяснить изменение.</translation>
    </message>
    <message numerus="yes">
        <source>That could explain %n test(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Это может объяснить %n тест.</numerusform>
            <numerusform>Это может объяснить %n теста.</numerusform>
            <numerusform>Это может объяснить %n тестов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The card ran %1 slower</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Карта работала на %1 медленнее</translation>
    </message>
    <message>
        <source>The card ran %1 faster</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Карта работала на %1 быстрее</translation>
    </message>
    <message numerus="yes">
        <source>That explains %n test(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Это объясняет %n тест.</numerusform>
            <numerusform>Это объясняет %n теста.</numerusform>
            <numerusform>Это объясняет %n тестов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and was %2 °C hotter.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 и была на %2 °C горячее.</translation>
    </message>
    <message>
        <source>%1, and was %2 °C cooler.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 и была на %2 °C холоднее.</translation>
    </message>
    <message>
        <source>%1, on a battery.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, от батареи.</translation>
    </message>
    <message>
        <source>%1 than before, when it was on a battery.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, чем раньше, когда питалась от батареи.</translation>
    </message>
    <message>
        <source>%1, after a limit, offset or profile was moved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 после изменения лимита, смещения или профиля.</translation>
    </message>
    <message>
        <source>%1, which a driver can cause.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, а это может вызвать драйвер.</translation>
    </message>
    <message>
        <source>another program</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>другая программа</translation>
    </message>
    <message>
        <source>%1 is using %2 of this card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 использует %2 этой карты</translation>
    </message>
    <message>
        <source>%1 holds %2 of this card&apos;s %3 GiB</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 занимает %2 из %3 ГиБ этой карты</translation>
    </message>
    <message>
        <source>%1 is using %2 of the processor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 использует %2 процессора</translation>
    </message>
    <message>
        <source>%1, and %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, а %2.</translation>
    </message>
    <message>
        <source>tinted: still worse</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>с заливкой: всё ещё хуже</translation>
    </message>
    <message>
        <source>outlined: recovered</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>в рамке: восстановилось</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) from %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n результат из %1.</numerusform>
            <numerusform>%n результата из %1.</numerusform>
            <numerusform>%n результатов из %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>clgauge has not checked them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge их не проверял.</translation>
    </message>
    <message>
        <source>The run shows no cause. Compare it with another driver&apos;s.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Причина в прогоне не видна. Сравните его с прогоном другого драйвера.</translation>
    </message>
    <message numerus="yes">
        <source>The driver fails %Ln of %L1 built-in functions.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>У драйвера %Ln встроенная функция из %L1 не прошла проверку.</numerusform>
            <numerusform>У драйвера %Ln встроенные функции из %L1 не прошли проверку.</numerusform>
            <numerusform>У драйвера %Ln встроенных функций из %L1 не прошли проверку.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 results checked, none wrong.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проверено результатов: %L1, неверных нет.</translation>
    </message>
    <message numerus="yes">
        <source>%n measured and checked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n измерен и проверен</numerusform>
            <numerusform>%n измерены и проверены</numerusform>
            <numerusform>%n измерены и проверены</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n measured</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n измерен</numerusform>
            <numerusform>%n измерены</numerusform>
            <numerusform>%n измерены</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n со сбоем</numerusform>
            <numerusform>%n со сбоем</numerusform>
            <numerusform>%n со сбоем</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with faults in some built-in functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n с ошибками в некоторых встроенных функциях</numerusform>
            <numerusform>%n с ошибками в некоторых встроенных функциях</numerusform>
            <numerusform>%n с ошибками в некоторых встроенных функциях</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unsupported</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n без поддержки</numerusform>
            <numerusform>%n без поддержки</numerusform>
            <numerusform>%n без поддержки</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zero-copy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n без копирования</numerusform>
            <numerusform>%n без копирования</numerusform>
            <numerusform>%n без копирования</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cancelled</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n отменён</numerusform>
            <numerusform>%n отменены</numerusform>
            <numerusform>%n отменены</numerusform>
        </translation>
    </message>
    <message>
        <source>Tests: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тесты: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) failed: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n тест не пройден: %1.</numerusform>
            <numerusform>%n теста не пройдены: %1.</numerusform>
            <numerusform>%n тестов не пройдены: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>arithmetic at %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>вычисления на %1</translation>
    </message>
    <message>
        <source>memory at %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>память на %1</translation>
    </message>
    <message>
        <source>transfers at %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>передачи на %1</translation>
    </message>
    <message>
        <source>Falls short: %1 of the peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Недобор: %1 от пика.</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) gave the right answer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n тест дал верный ответ.</numerusform>
            <numerusform>%n теста дали верный ответ.</numerusform>
            <numerusform>%n тестов дали верный ответ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Healthy: %1 of the peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В порядке: %1 от пика.</translation>
    </message>
    <message>
        <source>Otherwise well: %1 of the peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В остальном в порядке: %1 от пика.</translation>
    </message>
    <message>
        <source>No test gave a result.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ни один тест не дал результата.</translation>
    </message>
    <message>
        <source>Run the health check to see how near the device comes to its peaks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Запустите диагностику, чтобы узнать, насколько устройство близко к своим пикам.</translation>
    </message>
    <message>
        <source>No peak is known for this device, so its speed is not judged.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пик этого устройства неизвестен, поэтому скорость не оценивается.</translation>
    </message>
    <message>
        <source>%1 GFLOPS/W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 GFLOPS/Вт</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вычислительные блоки</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 МГц</translation>
    </message>
    <message>
        <source>Memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Память</translation>
    </message>
    <message>
        <source>PCIe link</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>шина PCIe</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Лимит мощности</translation>
    </message>
    <message>
        <source>%L1 W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1 Вт</translation>
    </message>
    <message>
        <source>Version</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Версия</translation>
    </message>
    <message>
        <source>fp32 peak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пик fp32</translation>
    </message>
    <message>
        <source>Memory peak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пик памяти</translation>
    </message>
    <message>
        <source>Cache</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Кэш</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Локальная память</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Макс. буфер</translation>
    </message>
    <message>
        <source>Largest group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Макс. группа</translation>
    </message>
    <message>
        <source>Floating point</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Плавающая запятая</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 бит</translation>
    </message>
    <message>
        <source>Images</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Error correction</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Коррекция ошибок</translation>
    </message>
    <message>
        <source>The command loads a library or file that the run names, so use it only if you trust that.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Команда загружает библиотеку или файл, указанные в прогоне. Выполняйте её, только если доверяете им.</translation>
    </message>
    <message>
        <source>The command leaves out variables that are not known to affect drivers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В команде опущены переменные, о влиянии которых на драйверы ничего не известно.</translation>
    </message>
    <message>
        <source>single readings</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>одиночные замеры</translation>
    </message>
    <message>
        <source>Not shown: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не показаны: %1.</translation>
    </message>
    <message>
        <source>Rows left out: %1 (not chosen).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пропущено строк: %1 (не выбраны).</translation>
    </message>
    <message>
        <source>Rows left out: %1 (other vector widths).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пропущено строк: %1 (другая ширина вектора).</translation>
    </message>
    <message>
        <source>Best widths</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Лучшая ширина</translation>
    </message>
    <message>
        <source>What changed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Что изменилось</translation>
    </message>
    <message>
        <source>Best widths and changes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Лучшая ширина и изменения</translation>
    </message>
    <message>
        <source>Main tests</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Основные тесты</translation>
    </message>
    <message numerus="yes">
        <source>Not shown: %n more test(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Не показан ещё %n тест.</numerusform>
            <numerusform>Не показаны ещё %n теста.</numerusform>
            <numerusform>Не показаны ещё %n тестов.</numerusform>
        </translation>
    </message>
    <message>
        <source>All rows</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Все строки</translation>
    </message>
    <message>
        <source>Chosen rows</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Выбранные строки</translation>
    </message>
    <message>
        <source> vs. </source>
        <translatorcomment>model-translated</translatorcomment>
        <translation> и </translation>
    </message>
    <message>
        <source>by %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>по данным %1</translation>
    </message>
    <message>
        <source>re-test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>перепроверка</translation>
    </message>
    <message>
        <source>build %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>сборка %1</translation>
    </message>
    <message>
        <source>Unknown device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Неизвестное устройство</translation>
    </message>
    <message>
        <source>%1 %2 at %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 %2 при %3</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <comment>points of a sweep</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n со сбоем</numerusform>
            <numerusform>%n со сбоем</numerusform>
            <numerusform>%n со сбоем</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 при %2</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 от %2 до %3</translation>
    </message>
    <message>
        <source>up to %1 from %2 to %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>максимум %1 от %2 до %3</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>ranges of a sweep</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>ещё %n</numerusform>
            <numerusform>ещё %n</numerusform>
            <numerusform>ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>no verdict: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>нет вердикта: %1</translation>
    </message>
    <message>
        <source>unclear at %1 of %2 points</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>под вопросом точек: %1 из %2</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>максимум: %1</translation>
    </message>
    <message>
        <source>Value</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>До</translation>
    </message>
    <message>
        <source>After</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>После</translation>
    </message>
    <message numerus="yes">
        <source>%n runs, each against %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n прогон, каждый против %1</numerusform>
            <numerusform>%n прогона, каждый против %1</numerusform>
            <numerusform>%n прогонов, каждый против %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Different methods: Vulkan and OpenCL run other code through other compilers, so the changes are shown without verdicts.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разные методы: Vulkan и OpenCL выполняют разный код через разные компиляторы, поэтому изменения показаны без вердиктов.</translation>
    </message>
    <message>
        <source>Different methods: %1 and %2 measure differently, so the change between them says nothing about the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разные методы: %1 и %2 измеряют по-разному, поэтому разница между ними ничего не говорит о драйвере.</translation>
    </message>
    <message>
        <source>Different methods: some tests, or the library that they call, changed between the runs. Those rows say nothing about the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разные методы: между прогонами изменились некоторые тесты или вызываемая ими библиотека. Эти строки ничего не говорят о драйвере.</translation>
    </message>
    <message>
        <source>The output does not say which version of %1 measured. If the versions differ, part of a change may come from the tool.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В выводе не сказано, какая версия %1 измеряла. Если версии разные, часть изменения может быть вызвана самой программой.</translation>
    </message>
    <message>
        <source>A baseline of %1 cannot tell a change from noise. Make a Standard run while its driver is still installed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Базовый прогон (%1) не позволяет отличить изменение от шума. Сделайте стандартный прогон, пока его драйвер ещё установлен.</translation>
    </message>
    <message>
        <source>%1: the kernel shape that won before has slowed or failed, and another hides that.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: лучший прежде вариант ядра замедлился или дал сбой, но это скрывает другой.</translation>
    </message>
    <message>
        <source>The run was stopped early.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон был остановлен досрочно.</translation>
    </message>
    <message>
        <source>The run was given up.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон прекращён.</translation>
    </message>
    <message>
        <source>The run ended abruptly.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон внезапно оборвался.</translation>
    </message>
    <message>
        <source>The run is still being measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон ещё выполняется.</translation>
    </message>
    <message>
        <source>The device was throttled for %1 of the run (%2).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Устройство снижало частоту %1 времени прогона (%2).</translation>
    </message>
    <message>
        <source>Another program used the device for %1 of the run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Другая программа использовала устройство %1 времени прогона.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 longer</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 дольше</translation>
    </message>
    <message>
        <source>%1 shorter</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 короче</translation>
    </message>
    <message>
        <source>%1 lower</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 ниже</translation>
    </message>
    <message>
        <source>%1 higher</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 выше</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>от %1 до %2</translation>
    </message>
    <message>
        <source>no date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>без даты</translation>
    </message>
    <message>
        <source>%1 or older</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 или старше</translation>
    </message>
    <message>
        <source>%1 or a later %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 или более поздняя %2</translation>
    </message>
    <message>
        <source>1 pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>1 проход</translation>
    </message>
    <message numerus="yes">
        <source>%n passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n проход</numerusform>
            <numerusform>%n прохода</numerusform>
            <numerusform>%n проходов</numerusform>
        </translation>
    </message>
    <message>
        <source>lower is better</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>меньше — лучше</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>больше — лучше</translation>
    </message>
    <message>
        <source>broken</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>сломано</translation>
    </message>
    <message>
        <source>slower</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>медленнее</translation>
    </message>
    <message>
        <source>faster</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>быстрее</translation>
    </message>
    <message>
        <source>fixed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>исправлено</translation>
    </message>
    <message>
        <source>unclear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>под вопросом</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>без изменений</translation>
    </message>
    <message>
        <source>no verdict</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>нет вердикта</translation>
    </message>
    <message>
        <source>broken: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>сломано: %1</translation>
    </message>
    <message>
        <source>fixed, was: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>исправлено, было: %1</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>на %1 медленнее</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>на %1 быстрее</translation>
    </message>
    <message>
        <source>within ±%1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>в пределах ±%1</translation>
    </message>
    <message>
        <source>%1, unclear: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, под вопросом: %2</translation>
    </message>
    <message>
        <source>%1, unclear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, под вопросом</translation>
    </message>
    <message>
        <source>not run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>не измерялось</translation>
    </message>
    <message>
        <source>both: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>оба: %1</translation>
    </message>
    <message>
        <source>%1, was: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, было: %2</translation>
    </message>
    <message>
        <source>was: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>было: %1</translation>
    </message>
    <message>
        <source>not run before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>раньше не измерялось</translation>
    </message>
    <message>
        <source>not in both runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>только в одном прогоне</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>отменено</translation>
    </message>
    <message>
        <source>different APIs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>разные API</translation>
    </message>
    <message>
        <source>different tools</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>разные программы</translation>
    </message>
    <message>
        <source>different tool versions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>разные версии программы</translation>
    </message>
    <message>
        <source>different test revisions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>разные редакции теста</translation>
    </message>
    <message>
        <source>different libraries</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>разные библиотеки</translation>
    </message>
    <message>
        <source>too few passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>мало проходов</translation>
    </message>
    <message>
        <source>no library</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>без библиотеки</translation>
    </message>
    <message>
        <source>Different methods: one run measured through OpenCL, and the other through Vulkan.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разные методы: один прогон измерен через OpenCL, а другой — через Vulkan.</translation>
    </message>
    <message>
        <source>Different methods: measured by %1, then by %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разные методы: сначала измерено в %1, затем в %2.</translation>
    </message>
    <message>
        <source>Different methods: measured in %1, then in %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разные методы: сначала измерено в %1, затем в %2.</translation>
    </message>
    <message>
        <source>Different methods: revision %1 of the test, then revision %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разные методы: сначала редакция теста %1, затем редакция %2.</translation>
    </message>
    <message>
        <source>&quot;clgauge run --like&quot; measures as an earlier run did.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>«clgauge run --like» измеряет так же, как прежний прогон.</translation>
    </message>
    <message>
        <source>Different methods: measured with %1, then with %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разные методы: сначала «%1», затем «%2».</translation>
    </message>
    <message>
        <source>Too few passes: %1 and %2, where a verdict needs %3 on each side.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Мало проходов: %1 и %2, а для вердикта нужно по %3 с каждой стороны.</translation>
    </message>
    <message>
        <source>%1 prints one reading, which cannot tell a change from noise.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 печатает один замер, по которому нельзя отличить изменение от шума.</translation>
    </message>
    <message>
        <source>The test was cancelled in one of the runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В одном из прогонов тест был отменён.</translation>
    </message>
    <message>
        <source>A zero-copy transfer has no rate to compare.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>У передачи без копирования нет скорости для сравнения.</translation>
    </message>
    <message>
        <source>Neither run has a value.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Значения нет ни в одном из прогонов.</translation>
    </message>
    <message>
        <source>It is slower, but perhaps by too little to count.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Стало медленнее, но, возможно, слишком ненамного, чтобы это учитывать.</translation>
    </message>
    <message>
        <source>It is faster, but perhaps by too little to count.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Стало быстрее, но, возможно, слишком ненамного, чтобы это учитывать.</translation>
    </message>
    <message>
        <source>The passes scatter too much to tell.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разброс проходов слишком велик для вывода.</translation>
    </message>
    <message>
        <source>The kernel shape that won before (%1) now fails (%2), and another (%3) hides that.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Лучший прежде вариант ядра (%1) теперь даёт сбой (%2), но это скрывает другой (%3).</translation>
    </message>
    <message>
        <source>The kernel shape that won before (%1) is now %2 slower, and another (%3) hides that.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Лучший прежде вариант ядра (%1) теперь на %2 медленнее, но это скрывает другой (%3).</translation>
    </message>
    <message>
        <source>%1, all widths</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, любая ширина</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>spill instructions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>инструкции выгрузки</translation>
    </message>
    <message>
        <source>The same work was right in other passes, which points at unstable hardware rather than at the driver: undo any overclock or undervolt, and check the cooling.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В других проходах та же работа дала верный результат. Это указывает скорее на нестабильное железо, чем на драйвер: отмените разгон или андервольтинг и проверьте охлаждение.</translation>
    </message>
    <message>
        <source>Falls short: heat holds the card at %1 of its rated clock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Недобирает: из-за нагрева карта работает на %1 номинальной частоты.</translation>
    </message>
    <message>
        <source>Falls short: heat holds the card back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Недобирает: карту сдерживает нагрев.</translation>
    </message>
    <message>
        <source>Falls short: the clock is stuck at %1 MHz.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Недобирает: частота застряла на %1 МГц.</translation>
    </message>
    <message>
        <source>Falls short: the clock is only %1 of the rated one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Недобирает: частота лишь %1 от номинальной.</translation>
    </message>
    <message>
        <source>It reached %1 °C: check its fans, dust and airflow.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Она нагрелась до %1 °C: проверьте вентиляторы, пыль и обдув.</translation>
    </message>
    <message>
        <source>Check its fans, dust and airflow.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проверьте вентиляторы, пыль и обдув.</translation>
    </message>
    <message>
        <source>Reset any tuning tool or power profile, check the card&apos;s power cables and firmware, and reboot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сбросьте настройки разгона и профиль питания, проверьте кабели питания и прошивку карты и перезагрузитесь.</translation>
    </message>
    <message>
        <source>This card reaches its peak only if the driver pairs its operations: try another driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Эта карта достигает пика, только если драйвер объединяет операции в пары: попробуйте другой драйвер.</translation>
    </message>
    <message>
        <source>The driver tells no clock, so the speed is not judged. Its arithmetic is what this card does at %1 MHz: compare that with its maker&apos;s figure.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер не сообщает частоту, поэтому скорость не оценивается. Арифметика соответствует этой карте на %1 МГц: сравните с данными производителя.</translation>
    </message>
    <message>
        <source>Its own power limit holds it at %1 of its highest clock, which is normal.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Собственный предел мощности держит её на %1 наибольшей частоты; это нормально.</translation>
    </message>
    <message>
        <source>The link is PCIe %1.0, but the card can do %2.0.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Шина работает как PCIe %1.0, а карта поддерживает %2.0.</translation>
    </message>
    <message>
        <source>Like most drivers, this one has a few inexact or faulty built-in functions.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Как и у большинства драйверов, у этого есть несколько неточных или ошибочных встроенных функций.</translation>
    </message>
    <message>
        <source>%1 of %2 MHz</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 из %2 МГц</translation>
    </message>
    <message>
        <source>Chip</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Чип</translation>
    </message>
    <message>
        <source>Board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Плата</translation>
    </message>
    <message>
        <source>Board maker</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Производитель платы</translation>
    </message>
    <message>
        <source>Memory bus</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Шина памяти</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Частота памяти</translation>
    </message>
    <message>
        <source>Resizable BAR</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Resizable BAR</translation>
    </message>
    <message>
        <source>VBIOS</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>VBIOS</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прошивка</translation>
    </message>
    <message>
        <source>Kernel driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер ядра</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Арифметика</translation>
    </message>
    <message>
        <source>Kernels of %1 that ran only in &quot;%2&quot;: %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ядра %1, которые работали только в «%2»: %3.</translation>
    </message>
    <message>
        <source>%1 itself has changed, or its arguments or libraries. Its rows say nothing about the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Изменилась сама программа %1, её аргументы или библиотеки. Её строки ничего не говорят о драйвере.</translation>
    </message>
    <message>
        <source>Its results are not checked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Её результаты не проверяются.</translation>
    </message>
    <message>
        <source>Its output differs from start to start, so it cannot be checked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Её вывод меняется от старта к старту, поэтому проверить его нельзя.</translation>
    </message>
    <message>
        <source>%1 of the loss</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 потери</translation>
    </message>
    <message>
        <source>%1 of the gain</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 выигрыша</translation>
    </message>
    <message>
        <source>launches: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>вызовов: %1</translation>
    </message>
    <message>
        <source>Add the program first, with &quot;clgauge program add&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сначала добавьте программу командой «clgauge program add».</translation>
    </message>
    <message>
        <source>compiled in %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>компиляция %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n other kernel(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 и ещё %n ядро</numerusform>
            <numerusform>%1 и ещё %n ядра</numerusform>
            <numerusform>%1 и ещё %n ядер</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 PB</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 ПБ</translation>
    </message>
    <message>
        <source>%1 TB</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 ТБ</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 ГБ</translation>
    </message>
    <message>
        <source>one bit of memory is stuck (bit %1)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>один бит памяти залип (бит %1)</translation>
    </message>
    <message>
        <source>one bit of memory was wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>один бит памяти оказался неверным</translation>
    </message>
    <message>
        <source>several bits of memory were wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>несколько битов памяти оказались неверными</translation>
    </message>
    <message>
        <source>memory gave only zeros or ones</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>память выдала одни нули или единицы</translation>
    </message>
    <message>
        <source>memory gave the words of a wrong address</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>память выдала слова с другого адреса</translation>
    </message>
    <message>
        <source>a cell of memory forgot what it held</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ячейка памяти потеряла своё содержимое</translation>
    </message>
    <message>
        <source>a word was damaged on its way from memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>слово исказилось по пути из памяти</translation>
    </message>
    <message>
        <source>a launch was dropped</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>вызов ядра был пропущен</translation>
    </message>
    <message>
        <source>a product was wrong</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>произведение оказалось неверным</translation>
    </message>
    <message>
        <source>Undo any overclock or undervolt of the core, and check the power supply and the cooling.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Отмените разгон или андервольтинг ядра и проверьте блок питания и охлаждение.</translation>
    </message>
    <message>
        <source>Undo any overclock or undervolt. If it goes on, try another driver, and report it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Отмените разгон или андервольтинг. Если это повторится, попробуйте другой драйвер и сообщите об ошибке.</translation>
    </message>
    <message>
        <source>Lower the memory&apos;s clock, and improve its cooling. If it goes on at stock settings, the card is faulty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Снизьте частоту памяти и улучшите её охлаждение. Если это повторится на штатных настройках, карта неисправна.</translation>
    </message>
    <message>
        <source>after %1, at %2 °C</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>через %1, при %2 °C</translation>
    </message>
    <message>
        <source>after %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>через %1</translation>
    </message>
    <message>
        <source>%1 of memory traffic and %2 operations</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 обмена с памятью и %2 операций</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s) in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln ошибка на %1.</numerusform>
            <numerusform>%Ln ошибки на %1.</numerusform>
            <numerusform>%Ln ошибок на %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not stable: %1 %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нестабильна: %1 %2.</translation>
    </message>
    <message>
        <source>the device was lost in %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>устройство было потеряно (%1)</translation>
    </message>
    <message>
        <source>If that began with a new driver, try the old one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Если это началось с новым драйвером, попробуйте старый.</translation>
    </message>
    <message>
        <source>Not stable: the very first products were wrong.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нестабильна: неверными оказались уже первые произведения.</translation>
    </message>
    <message>
        <source>Not stable: the card counted errors in its memory that it could not correct.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нестабильна: карта насчитала ошибки памяти, которые не смогла исправить.</translation>
    </message>
    <message>
        <source>No error so far in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пока без ошибок: %1.</translation>
    </message>
    <message>
        <source>Choosing the kernels, and filling the memory…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Выбор ядер и заполнение памяти…</translation>
    </message>
    <message>
        <source>Could not finish: the card reached its driver&apos;s limit of temperature %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не завершён: карта достигла предела температуры драйвера %1.</translation>
    </message>
    <message>
        <source>Could not finish: the machine went down, or clgauge was killed, in %1 after %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не завершён: компьютер отключился или clgauge был убит (%1, через %2).</translation>
    </message>
    <message>
        <source>If the machine went down by itself, the card is not stable.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Если компьютер отключился сам, карта нестабильна.</translation>
    </message>
    <message>
        <source>Could not test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проверить не удалось.</translation>
    </message>
    <message>
        <source>Could not test: too little work was checked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проверить не удалось: проверено слишком мало работы.</translation>
    </message>
    <message>
        <source>A pass needs %1. Let it run for longer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Для зачёта нужно %1. Дайте тесту поработать дольше.</translation>
    </message>
    <message>
        <source>Stable: no error in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Стабильна: без ошибок за %1.</translation>
    </message>
    <message>
        <source>Once warm, it holds %1 of its first speed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>После прогрева она держит %1 начальной скорости.</translation>
    </message>
    <message>
        <source>But once warm, its memory holds only %1 of its first speed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Но после прогрева её память держит лишь %1 начальной скорости.</translation>
    </message>
    <message>
        <source>But once warm, its arithmetic holds only %1 of its first speed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Но после прогрева её вычисления держат лишь %1 начальной скорости.</translation>
    </message>
    <message>
        <source>The clocks have not fallen, so the memory may be repeating bad transfers: lower its clock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Частоты не упали, поэтому память, возможно, повторяет сбойные передачи: снизьте её частоту.</translation>
    </message>
    <message>
        <source>It covered %1 GiB, which is %2 of the free memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Охвачено %1 ГиБ, то есть %2 свободной памяти.</translation>
    </message>
    <message>
        <source>The driver put another %1 GiB into the host&apos;s memory, and those do not count.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ещё %1 ГиБ драйвер разместил в памяти хоста, и они не учитываются.</translation>
    </message>
    <message>
        <source>not available</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>недоступно</translation>
    </message>
    <message>
        <source>%1 corrected and %2 not</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 исправлено и %2 нет</translation>
    </message>
    <message>
        <source>The card&apos;s own counts: ECC errors %1; PCIe replays %2; Xid events %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Счётчики самой карты: ошибки ECC — %1; повторы PCIe — %2; события Xid — %3.</translation>
    </message>
    <message>
        <source>Errors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Under load for</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Под нагрузкой</translation>
    </message>
    <message>
        <source>%1 of %2 W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 из %2 Вт</translation>
    </message>
    <message>
        <source>Work per watt</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>На ватт</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 Вт</translation>
    </message>
    <message>
        <source>Once warm: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>После прогрева: %1.</translation>
    </message>
    <message>
        <source>This test works the card as hard as it can. A faulty card or a weak power supply can take the machine down, so save your work first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Этот тест нагружает карту до предела. Неисправная карта или слабый блок питания могут выключить компьютер, поэтому сначала сохраните работу.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>times</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>The stability test of %1 died in %2. If the machine went down by itself, the card is not stable.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тест стабильности %1 оборвался (%2). Если компьютер отключился сам, карта нестабильна.</translation>
    </message>
    <message>
        <source>the preparation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>подготовка</translation>
    </message>
    <message>
        <source>the memory test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>тест памяти</translation>
    </message>
    <message>
        <source>the arithmetic test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>тест вычислений</translation>
    </message>
    <message>
        <source>the changing load</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>переменная нагрузка</translation>
    </message>
    <message>
        <source>Other output</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Другой вывод</translation>
    </message>
    <message>
        <source>%1 less</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>на %1 меньше</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>на %1 больше</translation>
    </message>
    <message>
        <source>the program changed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>программа изменилась</translation>
    </message>
    <message>
        <source>The program, its arguments or its libraries are not the same.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Программа, её аргументы или библиотеки не те же самые.</translation>
    </message>
    <message numerus="yes">
        <source>%n extension(s) lost</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>пропало %n расширение</numerusform>
            <numerusform>пропало %n расширения</numerusform>
            <numerusform>пропало %n расширений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extension(s) gained</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>появилось %n расширение</numerusform>
            <numerusform>появилось %n расширения</numerusform>
            <numerusform>появилось %n расширений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 leads in %1 of %n test(s), by up to %3 over the runner-up (%4).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%2 впереди в %1 из %n теста, с отрывом от второго места до %3 (%4).</numerusform>
            <numerusform>%2 впереди в %1 из %n тестов, с отрывом от второго места до %3 (%4).</numerusform>
            <numerusform>%2 впереди в %1 из %n тестов, с отрывом от второго места до %3 (%4).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 against %2: %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 относительно %2: %3.</translation>
    </message>
    <message>
        <source>Not run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не измерялось</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <comment>tests</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 и ещё %n</numerusform>
            <numerusform>%1 и ещё %n</numerusform>
            <numerusform>%1 и ещё %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n прогон</numerusform>
            <numerusform>%n прогона</numerusform>
            <numerusform>%n прогонов</numerusform>
        </translation>
    </message>
    <message>
        <source>Failed, which no mean can show: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сбои, которых среднее не покажет: %1.</translation>
    </message>
    <message>
        <source>In no mean, since their method changed: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не вошли в средние, так как изменился метод: %1.</translation>
    </message>
    <message>
        <source>In no mean, since the machine may have moved them: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не вошли в средние, так как на них мог повлиять компьютер: %1.</translation>
    </message>
    <message>
        <source>In no mean, since a run lacks them: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не вошли в средние, так как есть не во всех прогонах: %1.</translation>
    </message>
    <message>
        <source>%1, less wins</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, меньше лучше</translation>
    </message>
    <message>
        <source>against %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>относительно %1</translation>
    </message>
    <message>
        <source>speed, of the fastest</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>скорость, от лучшей</translation>
    </message>
    <message>
        <source>Without a verdict: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Без вердикта: %1</translation>
    </message>
    <message>
        <source>Geometric means of speed, against %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Средние геометрические скорости, относительно %1</translation>
    </message>
    <message>
        <source>Geometric means of speed, against the fastest</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Средние геометрические скорости, относительно самой быстрой</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n тест</numerusform>
            <numerusform>%n теста</numerusform>
            <numerusform>%n тестов</numerusform>
        </translation>
    </message>
    <message>
        <source>Mean</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Среднее</translation>
    </message>
    <message numerus="yes">
        <source>%n devices compared</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Сравнение %n устройства</numerusform>
            <numerusform>Сравнение %n устройств</numerusform>
            <numerusform>Сравнение %n устройств</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drivers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n драйвер</numerusform>
            <numerusform>%n драйвера</numerusform>
            <numerusform>%n драйверов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, all layouts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, все раскладки</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <comment>lines</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>И ещё %n.</numerusform>
            <numerusform>И ещё %n.</numerusform>
            <numerusform>И ещё %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <comment>runs</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 и ещё %n</numerusform>
            <numerusform>%1 и ещё %n</numerusform>
            <numerusform>%1 и ещё %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 and %3 each lead in %1 of %n test(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%2 и %3 впереди в %1 из %n теста каждая.</numerusform>
            <numerusform>%2 и %3 впереди в %1 из %n тестов каждая.</numerusform>
            <numerusform>%2 и %3 впереди в %1 из %n тестов каждая.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saved</name>
    <message>
        <source>The driver has no compiler.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В драйвере нет компилятора.</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Двойная точность</translation>
    </message>
    <message>
        <source>Half precision</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Половинная точность</translation>
    </message>
    <message>
        <source>plain</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>простой</translation>
    </message>
    <message>
        <source>CLBlast 1.4 or later is not installed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CLBlast 1.4 или новее не установлена.</translation>
    </message>
    <message>
        <source>dp4a instruction</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>инструкция dp4a</translation>
    </message>
    <message>
        <source>built-in function</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>встроенная функция</translation>
    </message>
    <message>
        <source>plain arithmetic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>обычная арифметика</translation>
    </message>
    <message>
        <source>plain arithmetic on vectors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>обычная арифметика на векторах</translation>
    </message>
    <message>
        <source>The driver&apos;s event times were never written.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер не записал время событий.</translation>
    </message>
    <message>
        <source>The driver&apos;s event times run backwards.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Время событий в драйвере идёт вспять.</translation>
    </message>
    <message>
        <source>The driver&apos;s event times stand still.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Время событий в драйвере стоит на месте.</translation>
    </message>
    <message>
        <source>The driver&apos;s event times run faster than the host&apos;s clock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Время событий в драйвере идёт быстрее часов хоста.</translation>
    </message>
    <message>
        <source>The driver&apos;s event times run slower than the host&apos;s clock.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Время событий в драйвере идёт медленнее часов хоста.</translation>
    </message>
    <message>
        <source>asynchronous copies</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>асинхронное копирование</translation>
    </message>
    <message>
        <source>packed panels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>упакованные панели</translation>
    </message>
    <message>
        <source>Image support</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Поддержка изображений</translation>
    </message>
    <message>
        <source>64-bit arithmetic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>64-битная арифметика</translation>
    </message>
    <message>
        <source>Matrix units are reached through inline PTX, which only NVIDIA&apos;s driver takes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Матричные блоки доступны через встроенный PTX, который принимает только драйвер NVIDIA.</translation>
    </message>
    <message>
        <source>These instructions need compute capability 8.0 or later.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Этим инструкциям нужна compute capability 8.0 или выше.</translation>
    </message>
    <message>
        <source>The host ran out of memory.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>На хосте закончилась память.</translation>
    </message>
    <message>
        <source>1 chain</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>1 цепочка</translation>
    </message>
    <message>
        <source>The device has too little memory for this size.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Для такого размера у устройства мало памяти.</translation>
    </message>
    <message>
        <source>the shape or size of an earlier pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>вариант или размер из прежнего прохода</translation>
    </message>
    <message>
        <source>The device&apos;s work-groups or local memory are too small.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Рабочие группы или локальная память устройства слишком малы.</translation>
    </message>
    <message>
        <source>The device is too slow or too small for this size.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Для такого размера устройство слишком медленное или маленькое.</translation>
    </message>
    <message>
        <source>a larger size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>больший размер</translation>
    </message>
    <message>
        <source>Another clgauge was measuring when this run began, and may have slowed it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В начале этого прогона измерял другой clgauge и мог его замедлить.</translation>
    </message>
    <message>
        <source>The machine went down, or clgauge was killed, during this test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Во время этого теста машина отключилась или clgauge был принудительно завершён.</translation>
    </message>
    <message>
        <source>This is not advertised by the driver, and did not work when tried.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер этого не заявляет, и попытка не удалась.</translation>
    </message>
    <message>
        <source>The device could not be opened.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удалось открыть устройство.</translation>
    </message>
    <message>
        <source>during the test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>во время теста</translation>
    </message>
    <message>
        <source>while the device was being opened</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>при открытии устройства</translation>
    </message>
    <message>
        <source>clgauge-runner could not be started.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удалось запустить clgauge-runner.</translation>
    </message>
    <message>
        <source>The text has no whole figure here: clpeak hung, was stopped or was cut off.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Здесь в тексте нет полного числа: clpeak завис, был остановлен или вывод обрезан.</translation>
    </message>
    <message>
        <source>The XML file does not hold the log.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В XML-файле нет журнала.</translation>
    </message>
    <message>
        <source>The XML file does not say which error.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В XML-файле не сказано, какая ошибка.</translation>
    </message>
    <message>
        <source>The text names no device, so it may be of ViennaCL&apos;s CPU or CUDA build.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В тексте не названо устройство, так что это может быть сборка ViennaCL для CPU или CUDA.</translation>
    </message>
    <message>
        <source>The driver crashed with %1 %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер упал с %1 %2.</translation>
    </message>
    <message>
        <source>The driver exited with status %1 %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер завершился с кодом %1 %2.</translation>
    </message>
    <message>
        <source>The driver made no progress for %1 s %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер не продвигался %1 с %2.</translation>
    </message>
    <message>
        <source>in kernel %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>в ядре %1</translation>
    </message>
    <message>
        <source>while building %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>при сборке %1</translation>
    </message>
    <message>
        <source>Given up: the device failed to open %1 times in a row.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон прекращён: устройство не открылось (попыток подряд: %1).</translation>
    </message>
    <message>
        <source>Given up: the driver failed in %1 kinds of test in a row.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон прекращён: драйвер дал сбой в %1 видах тестов подряд.</translation>
    </message>
    <message>
        <source>The driver no longer lists %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер больше не показывает %1.</translation>
    </message>
    <message>
        <source>Building %1 failed with %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сборка %1 завершилась ошибкой %2.</translation>
    </message>
    <message>
        <source>%1 could not build its kernels.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 не удалось собрать свои ядра.</translation>
    </message>
    <message>
        <source>%1 failed with CLBlast&apos;s status %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: ошибка CLBlast %2.</translation>
    </message>
    <message>
        <source>At %1[%2] of %3: expected %4, found %5.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В %1[%2] из %3: ожидалось %4, получено %5.</translation>
    </message>
    <message>
        <source>The device finds a wrong value near %1[%2], but not the host.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Устройство находит неверное значение около %1[%2], а хост — нет.</translation>
    </message>
    <message>
        <source>%1 is not offered by this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 не предоставляется этим драйвером.</translation>
    </message>
    <message>
        <source>%1 is not advertised by this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 не заявлена этим драйвером.</translation>
    </message>
    <message>
        <source>%1 is not advertised by this driver, and did not work when tried.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 не заявлена этим драйвером, и попытка не удалась.</translation>
    </message>
    <message>
        <source>%1 is advertised, but does not build.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 заявлена, но не собирается.</translation>
    </message>
    <message>
        <source>The shape was &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вариант: «%1».</translation>
    </message>
    <message>
        <source>The driver does not build the shape &quot;%1&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер не собирает вариант «%1».</translation>
    </message>
    <message>
        <source>The driver refused the shape &quot;%1&quot; (%2), so another was used.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер отклонил вариант «%1» (%2), поэтому взят другой.</translation>
    </message>
    <message>
        <source>The driver refused %1 (%2), so another was used.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер отклонил %1 (%2), поэтому взят другой.</translation>
    </message>
    <message>
        <source>The driver refused a profiling queue, which no other test needs: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер отклонил очередь с профилированием, которая не нужна другим тестам: %1.</translation>
    </message>
    <message>
        <source>Of %1 launches that took %2 ns on the host&apos;s clock, the first has &quot;%3&quot;, and the last &quot;%4&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Из %1 запусков, занявших %2 нс по часам хоста, у первого «%3», у последнего «%4».</translation>
    </message>
    <message>
        <source>%1 bytes arrived in %2 us, faster than memory can be copied: the driver shares the memory, or copies it later.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 байт пришли за %2 мкс, быстрее, чем копируется память: драйвер использует общую память или копирует позже.</translation>
    </message>
    <message>
        <source>Printed as %1: nothing was copied, so this is no speed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Напечатано %1: ничего не копировалось, так что это не скорость.</translation>
    </message>
    <message>
        <source>Printed as %1, which cannot be a true measurement.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Напечатано %1, что не может быть настоящим замером.</translation>
    </message>
    <message>
        <source>%1 failed with %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: ошибка %2</translation>
    </message>
    <message>
        <source>Failed with %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ошибка %1</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 бит</translation>
    </message>
    <message>
        <source>groups of %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>группы по %1</translation>
    </message>
    <message>
        <source>%1 bytes a work-item</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 Б на рабочий элемент</translation>
    </message>
    <message>
        <source>%1 vectors a work-item</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>векторов на рабочий элемент: %1</translation>
    </message>
    <message>
        <source>%1x%2 a work-item</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1x%2 на рабочий элемент</translation>
    </message>
    <message>
        <source>%1 columns a group</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>столбцов на группу: %1</translation>
    </message>
    <message>
        <source>tiles of %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>плитки %1</translation>
    </message>
    <message>
        <source>%1 stages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>стадий: %1</translation>
    </message>
    <message>
        <source>%1 chains</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>цепочек: %1</translation>
    </message>
    <message>
        <source>%1 of float%2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 × float%2</translation>
    </message>
    <message>
        <source>%1-byte reads</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>чтение по %1 Б</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Yes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>default</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>по умолчанию</translation>
    </message>
    <message>
        <source>accelerator</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ускоритель</translation>
    </message>
    <message>
        <source>custom</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>специальное</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Только чтение</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Чтение и запись</translation>
    </message>
    <message>
        <source>Dedicated</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Выделенная</translation>
    </message>
    <message>
        <source>Global</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Глобальная</translation>
    </message>
    <message>
        <source>denormals</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>денормализованные числа</translation>
    </message>
    <message>
        <source>infinity and NaN</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>бесконечность и NaN</translation>
    </message>
    <message>
        <source>round to nearest</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>округление к ближайшему</translation>
    </message>
    <message>
        <source>round to zero</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>округление к нулю</translation>
    </message>
    <message>
        <source>round to infinity</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>округление к бесконечности</translation>
    </message>
    <message>
        <source>fused multiply-add</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>совмещённое умножение-сложение</translation>
    </message>
    <message>
        <source>in software</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>программно</translation>
    </message>
    <message>
        <source>correctly rounded divide and sqrt</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>корректное округление деления и корня</translation>
    </message>
    <message>
        <source>out of order</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>внеочередное выполнение</translation>
    </message>
    <message>
        <source>profiling</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>профилирование</translation>
    </message>
    <message>
        <source>on device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>на устройстве</translation>
    </message>
    <message>
        <source>default on device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>по умолчанию на устройстве</translation>
    </message>
    <message>
        <source>OpenCL kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ядра OpenCL</translation>
    </message>
    <message>
        <source>native kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>нативные ядра</translation>
    </message>
    <message>
        <source>coarse-grained buffers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>крупнозернистые буферы</translation>
    </message>
    <message>
        <source>fine-grained buffers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>мелкозернистые буферы</translation>
    </message>
    <message>
        <source>fine-grained system</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>мелкозернистая системная память</translation>
    </message>
    <message>
        <source>atomics</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>атомарные операции</translation>
    </message>
    <message>
        <source>relaxed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ослабленный порядок</translation>
    </message>
    <message>
        <source>acquire and release</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>захват и освобождение</translation>
    </message>
    <message>
        <source>sequentially consistent</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>последовательная согласованность</translation>
    </message>
    <message>
        <source>work-item scope</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>область рабочего элемента</translation>
    </message>
    <message>
        <source>work-group scope</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>область рабочей группы</translation>
    </message>
    <message>
        <source>device scope</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>область устройства</translation>
    </message>
    <message>
        <source>all-devices scope</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>область всех устройств</translation>
    </message>
    <message>
        <source>supported</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>поддерживается</translation>
    </message>
    <message>
        <source>replaceable default queue</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>заменяемая очередь по умолчанию</translation>
    </message>
    <message>
        <source>4 × 8 bits packed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>4 × 8 бит в упаковке</translation>
    </message>
    <message>
        <source>The test against CL_KERNEL_WORK_GROUP_SIZE</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проверка по CL_KERNEL_WORK_GROUP_SIZE</translation>
    </message>
    <message>
        <source>An enqueued command</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Команда в очереди</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 МГц</translation>
    </message>
    <message>
        <source>The driver made up nearly all of its event times, as two ticks of its timer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Почти все времена событий драйвер выдумал: они равны двум тактам его таймера.</translation>
    </message>
    <message>
        <source>Printed as 0.00: vkpeak did not measure it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Напечатано 0.00: vkpeak этого не измерял.</translation>
    </message>
    <message>
        <source>The limit on the size of files (ulimit -f) ended the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер завершён из-за ограничения на размер файлов (ulimit -f).</translation>
    </message>
    <message>
        <source>%1 is too large to keep.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 слишком велик для сохранения.</translation>
    </message>
    <message>
        <source>Some code arrived damaged, and was not kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Часть кода пришла повреждённой и не сохранена.</translation>
    </message>
    <message>
        <source>Some code could not be written to %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Часть кода не удалось записать в %1.</translation>
    </message>
    <message>
        <source>Some code was not kept, since its %1 MiB are full. Deleting old runs makes room.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Часть кода не сохранена: отведённые %1 МиБ заполнены. Удалите старые прогоны, чтобы освободить место.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>There is no such test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Такого теста нет.</translation>
    </message>
    <message>
        <source>Sub-group support</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Поддержка подгрупп</translation>
    </message>
    <message>
        <source>The shape &quot;%1&quot; has never been tried on this kind of card. It failed, and was left out.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вариант «%1» ещё не проверялся на картах этого типа. Он не сработал и был пропущен.</translation>
    </message>
    <message>
        <source>It crashed, hung or lost the device.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Произошёл сбой, зависание или потеря устройства.</translation>
    </message>
    <message>
        <source>%1 in pairs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, попарно</translation>
    </message>
    <message>
        <source>one factor for all pairs of lanes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>один множитель для всех пар дорожек</translation>
    </message>
    <message>
        <source>%1 weights widened once</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>весов, расширенных один раз: %1</translation>
    </message>
    <message>
        <source>v_dot4 instruction</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>инструкция v_dot4</translation>
    </message>
    <message>
        <source>a vector of bytes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>вектор байтов</translation>
    </message>
    <message>
        <source>few registers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>мало регистров</translation>
    </message>
    <message>
        <source>an address for each lane</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>свой адрес у каждой дорожки</translation>
    </message>
    <message>
        <source>in 16-bit lanes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>в 16-битных дорожках</translation>
    </message>
    <message>
        <source>loads ahead</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>с опережающей загрузкой</translation>
    </message>
    <message>
        <source>Device memory that the host can map</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Память устройства, отображаемая на хост</translation>
    </message>
    <message>
        <source>A product of matrices of %1 with sums of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Произведение матриц из %1 с суммами в %2</translation>
    </message>
    <message>
        <source>This build of clgauge lacks the test: its glslang or Vulkan headers were too old.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В этой сборке clgauge нет этого теста: её glslang или заголовки Vulkan были слишком старыми.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 от %2</translation>
    </message>
    <message>
        <source>%1: expected %2, found %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: ожидалось %2, получено %3.</translation>
    </message>
    <message>
        <source>No error is allowed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Погрешность не допускается.</translation>
    </message>
    <message>
        <source>That is %1 ulp off, and the limit is %2 ulp.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Погрешность — %1 ulp при пределе %2 ulp.</translation>
    </message>
    <message>
        <source>The limit is %1 ulp.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Предел — %1 ulp.</translation>
    </message>
    <message>
        <source>The limit is ±%1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Предел — ±%1.</translation>
    </message>
    <message>
        <source>%1 does not build.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 не компилируется.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Failing functions (%1 of %2): %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Функции с ошибками (%1 из %2): %3</translation>
    </message>
    <message>
        <source>Functions checked until then: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проверено функций до этого: %1.</translation>
    </message>
    <message>
        <source>The run&apos;s journal is damaged, first at line %1. Readings known to be lost: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Журнал записи прогона повреждён, начиная со строки %1. Заведомо потеряно замеров: %2.</translation>
    </message>
    <message>
        <source>This reading was lost with a damaged line of the run&apos;s journal.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Этот замер потерян вместе с повреждённой строкой журнала записи прогона.</translation>
    </message>
    <message>
        <source>Other programs held %1 MiB of the card&apos;s memory, and left too little.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Другие программы занимали %1 МиБ памяти карты и оставили слишком мало.</translation>
    </message>
    <message>
        <source>There was no room for temporary files, so this says nothing of the driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не было места для временных файлов, поэтому о драйвере это ничего не говорит.</translation>
    </message>
    <message>
        <source>Something ended the test with %1, as the system does when memory runs out.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Что-то завершило тест сигналом %1, как делает система при нехватке памяти.</translation>
    </message>
    <message>
        <source>The driver was replaced after the devices were listed. The run ends here, so that it holds no reading of another driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер был заменён после составления списка устройств. Прогон на этом заканчивается, чтобы в него не попали замеры другого драйвера.</translation>
    </message>
    <message>
        <source>The card has no matrix units. Its driver only imitates them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>У карты нет матричных блоков. Драйвер лишь имитирует их.</translation>
    </message>
    <message>
        <source>The driver offers one queue, so it cannot copy both ways at once.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер даёт одну очередь и не может копировать в обе стороны сразу.</translation>
    </message>
    <message>
        <source>addends for each lane</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>слагаемые на каждую линию</translation>
    </message>
    <message>
        <source>loaded operands</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>загруженные операнды</translation>
    </message>
    <message>
        <source>Piece %1, byte %2: expected %3, found %4.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Блок %1, байт %2: ожидалось %3, получено %4.</translation>
    </message>
    <message>
        <source>Of %1 work-groups, only %2 ran.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Из %1 рабочих групп выполнились только %2.</translation>
    </message>
    <message>
        <source>The check on the device missed an error that was planted to try it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проверка на устройстве пропустила ошибку, внесённую для пробы.</translation>
    </message>
    <message>
        <source>Wrong results: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Неверных результатов: %1.</translation>
    </message>
    <message>
        <source>The program was ended by %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Программа завершена сигналом %1.</translation>
    </message>
    <message>
        <source>The program exited with status %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Программа завершилась с кодом %1.</translation>
    </message>
    <message>
        <source>The program had not ended after %1 s.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Программа не завершилась за %1 с.</translation>
    </message>
    <message>
        <source>The program could not be started: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удалось запустить программу: %1.</translation>
    </message>
    <message>
        <source>The program opened the driver, but gave this device no work. It may have fallen back to the CPU.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Программа открыла драйвер, но не дала этому устройству работы. Возможно, она перешла на процессор.</translation>
    </message>
    <message>
        <source>The program ran on %1 instead.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вместо этого программа работала на %1.</translation>
    </message>
    <message>
        <source>The program uses %1, so measure it under such a driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Программа использует %1, поэтому измеряйте её с таким драйвером.</translation>
    </message>
    <message>
        <source>The program did not use this device under this driver.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Программа не использовала это устройство с этим драйвером.</translation>
    </message>
    <message>
        <source>The program did not write the file that is to be checked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Программа не записала файл, который нужно проверить.</translation>
    </message>
    <message>
        <source>The program or its libraries changed during the run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Программа или её библиотеки изменились во время запуска.</translation>
    </message>
    <message>
        <source>Skipped, since they have not been added on this computer: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пропущены, так как не добавлены на этом компьютере: %1.</translation>
    </message>
    <message>
        <source>The figure is not in the output.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Показателя нет в выводе.</translation>
    </message>
    <message>
        <source>It has no rows of kernels: it uses another API, such as CUDA or HIP, or a loader without layers.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Строк ядер нет: она использует другой API, например CUDA или HIP, или загрузчик без слоёв.</translation>
    </message>
    <message>
        <source>Whether it used this card could not be told.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Использовала ли она эту карту, определить не удалось.</translation>
    </message>
    <message>
        <source>It has no rows of kernels, since the driver gives no true times for them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Строк ядер нет, так как драйвер не даёт для них настоящего времени.</translation>
    </message>
    <message>
        <source>It has no rows of kernels, since it failed with the layer that times them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Строк ядер нет, так как с измеряющим слоем она завершилась ошибкой.</translation>
    </message>
    <message>
        <source>Its %1 shortest kernels have no rows.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Для самых коротких ядер (%1) строк нет.</translation>
    </message>
    <message>
        <source>It has no rows of kernels, since it launched none.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Строк ядер нет, так как она не вызвала ни одного.</translation>
    </message>
    <message>
        <source>random fractions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>случайные дроби</translation>
    </message>
    <message>
        <source>a factor for each work-item</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>свой множитель у каждого элемента</translation>
    </message>
    <message>
        <source>in 32-bit registers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>в 32-битных регистрах</translation>
    </message>
    <message>
        <source>column by column</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>по столбцам</translation>
    </message>
    <message>
        <source>moved as words</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>пересылка словами</translation>
    </message>
    <message>
        <source>These instructions need compute capability 8.9 and driver 550, or later.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Для этих инструкций нужны compute capability 8.9 и драйвер 550 или выше.</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>GitHub or GitLab</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>GitHub или GitLab</translation>
    </message>
    <message>
        <source>Paste the picture and the text into a comment, and attach the run files.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вставьте картинку и текст в комментарий и приложите файлы прогонов.</translation>
    </message>
    <message>
        <source>Discourse forum</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Форум Discourse</translation>
    </message>
    <message>
        <source>Paste both. A new member may post one picture, and no files.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вставьте и то и другое. Новичкам разрешена одна картинка, а файлы — нет.</translation>
    </message>
    <message>
        <source>Reddit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Reddit</translation>
    </message>
    <message>
        <source>Switch to the Markdown editor before you paste the text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Перед вставкой текста переключитесь в редактор Markdown.</translation>
    </message>
    <message>
        <source>Discord</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Discord</translation>
    </message>
    <message>
        <source>Paste both. The text fits into one message.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вставьте и то и другое. Текст помещается в одно сообщение.</translation>
    </message>
    <message>
        <source>phpBB or other BBCode forum</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>phpBB или другой форум с BBCode</translation>
    </message>
    <message>
        <source>Paste the text, and attach the saved picture.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вставьте текст и приложите сохранённую картинку.</translation>
    </message>
    <message>
        <source>XenForo forum</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Форум XenForo</translation>
    </message>
    <message>
        <source>Switch the editor to BB code before you paste the text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Перед вставкой текста переключите редактор в режим BB-кодов.</translation>
    </message>
    <message>
        <source>vBulletin forum</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Форум vBulletin</translation>
    </message>
    <message>
        <source>Switch the editor to source mode before you paste the text.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Перед вставкой текста переключите редактор в режим исходного кода.</translation>
    </message>
    <message>
        <source>Mailing list or Bugzilla</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Рассылка или Bugzilla</translation>
    </message>
    <message>
        <source>Plain ASCII in 72 columns, and a smaller picture to attach.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Текст ASCII в 72 колонки и уменьшенная картинка для вложения.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Веб-страница</translation>
    </message>
    <message>
        <source>One HTML file that holds the picture too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Один файл HTML, в который встроена и картинка.</translation>
    </message>
    <message>
        <source>Spreadsheet or slides</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Таблица или слайды</translation>
    </message>
    <message>
        <source>CSV with every row, and a larger picture.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CSV со всеми строками и увеличенная картинка.</translation>
    </message>
    <message>
        <source>Script</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Скрипт</translation>
    </message>
    <message>
        <source>JSON with every row, and the same fields as the CSV.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>JSON со всеми строками и теми же полями, что в CSV.</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>No date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Без даты</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n со сбоем</numerusform>
            <numerusform>%n со сбоем</numerusform>
            <numerusform>%n со сбоем</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n тест</numerusform>
            <numerusform>%n теста</numerusform>
            <numerusform>%n тестов</numerusform>
        </translation>
    </message>
    <message>
        <source>Re-test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Перепроверка</translation>
    </message>
    <message>
        <source>not saved</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>не сохранён</translation>
    </message>
    <message>
        <source>being measured</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>измеряется</translation>
    </message>
    <message>
        <source>stopped</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>остановлен</translation>
    </message>
    <message>
        <source>given up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>прекращён</translation>
    </message>
    <message>
        <source>died</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>оборвался</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>card %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>карта %1</translation>
    </message>
    <message>
        <source>The file %1 is damaged. Importing a backup of the run mends it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Файл %1 повреждён. Его восстановит импорт резервной копии прогона.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удалось прочитать %1: %2.</translation>
    </message>
    <message>
        <source>A run&apos;s code is not here. It is saved only on the computer that measured it, and in its backups.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Кода прогона здесь нет. Он есть только на компьютере, где выполнялся прогон, и в его резервных копиях.</translation>
    </message>
    <message>
        <source>The name cannot be saved in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удаётся сохранить имя в %1.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удалось создать папку %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удалось записать %1: %2.</translation>
    </message>
    <message>
        <source>Cannot move %1 to the trash: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удалось переместить %1 в корзину: %2.</translation>
    </message>
    <message>
        <source>%1 is one of the saved runs, and is not written over.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 — один из сохранённых прогонов, он не перезаписывается.</translation>
    </message>
    <message>
        <source>Another clgauge is working on the run %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>С прогоном %1 работает другой clgauge.</translation>
    </message>
    <message>
        <source>That run is still being measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Этот прогон ещё идёт.</translation>
    </message>
    <message>
        <source>%1 holds more than the run that would replace it, and is left as it is.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В %1 больше данных, чем в прогоне, который бы его заменил, поэтому файл не изменён.</translation>
    </message>
    <message>
        <source>The run is larger than the limit of %1 MiB.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон больше предела в %1 МиБ.</translation>
    </message>
    <message>
        <source>%1 is not written, since it could not be read back. %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 не записан, так как его нельзя было бы прочитать. %2</translation>
    </message>
    <message>
        <source>The list of programs in %1 is damaged: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Список программ в %1 повреждён: %2.</translation>
    </message>
    <message>
        <source>A program&apos;s name is up to 32 Latin letters, digits and hyphens, and &quot;%1&quot; is not.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Имя программы — до 32 латинских букв, цифр и дефисов; «%1» не подходит.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Папки %1 нет.</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; that can be started.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нет программы «%1», которую можно запустить.</translation>
    </message>
    <message>
        <source>The figure&apos;s pattern must be a regular expression with the number in brackets, such as &quot;fps: ([0-9.]+)&quot;.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Шаблон показателя должен быть регулярным выражением с числом в скобках, например «fps: ([0-9.]+)».</translation>
    </message>
    <message>
        <source>The limit is %1 programs. Remove one first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Предел — %1 программ. Сначала удалите одну.</translation>
    </message>
    <message>
        <source>No program &quot;%1&quot; has been added.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Программа «%1» не добавлена.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Pass</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проход</translation>
    </message>
    <message>
        <source>Kernel shape (✓ chosen)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вариант (✓ выбран)</translation>
    </message>
    <message>
        <source>Point</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Датчик</translation>
    </message>
    <message>
        <source>%1 to %2, median %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>от %1 до %2, медиана %3</translation>
    </message>
    <message>
        <source>%1, pass %2:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, проход %2:</translation>
    </message>
    <message>
        <source>Pass %1:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проход %1:</translation>
    </message>
    <message>
        <source>The rest is in the run&apos;s file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Остальное — в файле прогона.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>&amp;Language</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Как в &amp;системе</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Язык сменится при следующем запуске.</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Оформление</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>С&amp;ветлое</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Тёмное</translation>
    </message>
    <message>
        <source>Show in the desktop&apos;s &amp;menu</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Показывать в &amp;меню приложений</translation>
    </message>
    <message>
        <source>Benchmarks OpenCL and Vulkan devices, and shows what a driver change made faster, slower or broken.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измеряет устройства OpenCL и Vulkan и показывает, что смена драйвера ускорила, замедлила или сломала.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. The German, Russian and Chinese texts are model-translated.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Свободная программа под лицензией GNU General Public License версии 3 или новее. Немецкий, русский и китайский тексты переведены языковой моделью.</translation>
    </message>
    <message>
        <source>About clgauge</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>О программе clgauge</translation>
    </message>
    <message>
        <source>Preset</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Each pass measures every ticked test in a fresh process. Verdicts need five passes or more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Каждый проход измеряет все отмеченные тесты в новом процессе. Для вердиктов нужно не менее пяти проходов.</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Панель инструментов</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Импорт…</translation>
    </message>
    <message>
        <source>&amp;Paste results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Вставить результаты</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Поделиться…</translation>
    </message>
    <message>
        <source>&amp;Copy this view</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Копировать этот вид</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Запустить</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Стоп</translation>
    </message>
    <message>
        <source>Look for &amp;devices again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Обновить список устройств</translation>
    </message>
    <message>
        <source>&amp;Add driver…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Добавить драйвер…</translation>
    </message>
    <message>
        <source>&amp;Check drivers…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Проверить драйверы…</translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Открыть пример</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <comment>page</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Из&amp;мерение</translation>
    </message>
    <message>
        <source>R&amp;esult</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Результат</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Сравнение</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Устройство</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Устройства</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Р&amp;уководство</translation>
    </message>
    <message>
        <source>&amp;About clgauge</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>О п&amp;рограмме clgauge</translation>
    </message>
    <message>
        <source>Where to make the report&apos;s folder</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Где создать папку отчёта</translation>
    </message>
    <message>
        <source>Check drivers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проверка драйверов</translation>
    </message>
    <message>
        <source>Each driver is loaded alone, and then all together, as other programs load them. This text is safe to post.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйверы загружаются по одному, а затем все вместе, как в других программах. Этот текст можно публиковать без опасений.</translation>
    </message>
    <message>
        <source>Asking the drivers…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Опрос драйверов…</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Проверить снова</translation>
    </message>
    <message>
        <source>Bug report</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Отчёт об ошибке</translation>
    </message>
    <message>
        <source>&amp;Save bug report…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Сохранить отчёт…</translation>
    </message>
    <message>
        <source>Run a&amp;ll</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измерить вс&amp;ё</translation>
    </message>
    <message>
        <source>Measure the ticked tests on every GPU in turn</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Выполнить отмеченные тесты на каждом GPU по очереди</translation>
    </message>
    <message>
        <source>Saved in %1. Paste this text into your report, and attach %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сохранено в %1. Вставьте этот текст в отчёт и приложите %2.</translation>
    </message>
    <message>
        <source>Saving makes one .zip to attach, with the runs, the system, the code and a program that repeats the test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>При сохранении создаётся один .zip для вложения: прогоны, система, код и программа, повторяющая тест.</translation>
    </message>
    <message>
        <source>Saving makes one .zip to attach, with the runs and the system.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>При сохранении создаётся один .zip для вложения: прогоны и система.</translation>
    </message>
    <message>
        <source>It names neither you nor your machine, and clgauge sends nothing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В нём нет ни вашего имени, ни имени компьютера, и clgauge ничего не отправляет.</translation>
    </message>
    <message>
        <source>Show the &amp;log</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Показать &amp;журнал</translation>
    </message>
    <message>
        <source>Log</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>Open the driver&apos;s &amp;tracker</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Открыть &amp;трекер драйвера</translation>
    </message>
    <message>
        <source>&amp;Stability</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ста&amp;бильность</translation>
    </message>
    <message>
        <source>The driver&apos;s developers will need these files of your program. They may be private work.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разработчикам драйвера понадобятся эти файлы вашей программы. Они могут быть закрытыми.</translation>
    </message>
    <message>
        <source>&amp;Include them</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Приложить</translation>
    </message>
    <message>
        <source>&amp;Leave them out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Не прилагать</translation>
    </message>
</context>
<context>
    <name>clgauge::AddDriverDialog</name>
    <message>
        <source>Add driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Добавить драйвер</translation>
    </message>
    <message>
        <source>Optional; shown in place of its version</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Необязательно; выводится вместо версии</translation>
    </message>
    <message>
        <source>Optional; one NAME=VALUE a line, such as RUSTICL_ENABLE=radeonsi</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Необязательно; по одной ИМЯ=ЗНАЧЕНИЕ в строке, например RUSTICL_ENABLE=radeonsi</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пап&amp;ка…</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Файл…</translation>
    </message>
    <message>
        <source>&amp;Driver:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Д&amp;райвер:</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Добавить</translation>
    </message>
    <message>
        <source>Measure a second driver beside the installed one, pass by pass. Nothing is installed, and other programs do not see it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измеряйте второй драйвер вместе с установленным, чередуя проходы. Ничего не устанавливается, и другие программы его не видят.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Имя:</translation>
    </message>
    <message>
        <source>&amp;Variables:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Переменные:</translation>
    </message>
    <message>
        <source>An .icd file, a Vulkan manifest, a library or an install prefix</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Файл .icd, манифест Vulkan, библиотека или префикс установки</translation>
    </message>
    <message>
        <source>Drivers (*.icd *.json *.so *.so.*)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйверы (*.icd *.json *.so *.so.*)</translation>
    </message>
</context>
<context>
    <name>clgauge::BarsDialog</name>
    <message>
        <source>&amp;Sort cards by result, and drivers by version</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Сортировать карты по результату, а драйверы по версии</translation>
    </message>
    <message>
        <source>Bars</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Полосы</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Переименовать</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Выше</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Ниже</translation>
    </message>
    <message>
        <source>Tick a bar to highlight it. Charts and posts show the names as you type them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Отметьте полосу, чтобы выделить её. В диаграммах и сообщениях названия будут такими, как вы их введёте.</translation>
    </message>
</context>
<context>
    <name>clgauge::CapabilityTree</name>
    <message>
        <source>Capabilities</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Возможности</translation>
    </message>
    <message>
        <source>Capability</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Возможность</translation>
    </message>
    <message>
        <source>Difference</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Отличие</translation>
    </message>
    <message>
        <source>Value</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Отличий нет.</translation>
    </message>
    <message>
        <source>Nothing more is known.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Больше ничего не известно.</translation>
    </message>
    <message>
        <source>Now</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сейчас</translation>
    </message>
</context>
<context>
    <name>clgauge::CardQuestion</name>
    <message>
        <source>This &amp;card:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Этой карте:</translation>
    </message>
    <message>
        <source>Somebody &amp;else&apos;s card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Чужой карте</translation>
    </message>
    <message>
        <source>Known card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Известная карта</translation>
    </message>
    <message>
        <source>Its runs are kept apart, and compared with yours card against card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Её прогоны хранятся отдельно и сравниваются с вашими как карта с картой.</translation>
    </message>
</context>
<context>
    <name>clgauge::CodeView</name>
    <message>
        <source>Facts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сведения</translation>
    </message>
    <message>
        <source>Listing</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Листинг</translation>
    </message>
    <message>
        <source>Save…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Generated code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Созданный код</translation>
    </message>
    <message>
        <source>Write each run&apos;s generated code into a folder, binaries too. It is not anonymized.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Записать созданный код каждого прогона в папку, включая двоичные файлы. Он не обезличивается.</translation>
    </message>
    <message>
        <source>Table of the code&apos;s facts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Таблица сведений о коде</translation>
    </message>
    <message>
        <source>Fact</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>%1 against %2:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 против %2:</translation>
    </message>
    <message>
        <source>Only the start is shown.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Показано только начало.</translation>
    </message>
    <message>
        <source>Its text is the same in both.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Его текст в обоих одинаков.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Различия</translation>
    </message>
    <message>
        <source>Where to make a folder for the code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Где создать папку для кода</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сохранено в %1.</translation>
    </message>
</context>
<context>
    <name>clgauge::ComparePage</name>
    <message>
        <source>Summary</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сводка</translation>
    </message>
    <message>
        <source>Change</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Изменение</translation>
    </message>
    <message>
        <source>Values</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Значения</translation>
    </message>
    <message>
        <source>Table</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>A run cannot be read</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удаётся прочитать прогон</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пока нечего сравнивать</translation>
    </message>
    <message>
        <source>Pick saved runs in the sidebar or with &quot;Add run&quot;, or make a new run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Выберите сохранённые прогоны на боковой панели или кнопкой «Добавить прогон» либо сделайте новый.</translation>
    </message>
    <message>
        <source>Details</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Подробности</translation>
    </message>
    <message>
        <source>The selected row&apos;s passes, shapes and log</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проходы, варианты и журнал выбранной строки</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Отношения</translation>
    </message>
    <message>
        <source>Table of the results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Таблица результатов</translation>
    </message>
    <message>
        <source>Bars…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Полосы…</translation>
    </message>
    <message>
        <source>Rename or reorder the runs&apos; bars, or highlight one</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Переименовать или переставить полосы прогонов либо выделить одну</translation>
    </message>
    <message>
        <source>&amp;Copy this test&apos;s chart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Копировать диаграмму этого теста</translation>
    </message>
    <message>
        <source>&amp;Share this test&apos;s chart…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Поделиться диаграммой этого теста…</translation>
    </message>
    <message>
        <source>&amp;Rename, reorder or highlight bars…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пере&amp;именовать, переставить или выделить полосы…</translation>
    </message>
</context>
<context>
    <name>clgauge::CorrectionForm</name>
    <message>
        <source>Year-month-day, if you know it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Год-месяц-день, если известно</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Устройство</translation>
    </message>
    <message>
        <source>D&amp;river</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Д&amp;райвер</translation>
    </message>
    <message>
        <source>Da&amp;te</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Да&amp;та</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Метка</translation>
    </message>
    <message>
        <source>This output of %1 names no driver. Which one was it?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В этом выводе %1 не указан драйвер. Какой это был?</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измерено на</translation>
    </message>
</context>
<context>
    <name>clgauge::CountBar</name>
    <message>
        <source>Counts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>Show all rows again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Снова показать все строки</translation>
    </message>
    <message>
        <source>Show only these: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Показать только: %1</translation>
    </message>
</context>
<context>
    <name>clgauge::DeviceChooser</name>
    <message>
        <source>Measure in turn:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измерять по очереди:</translation>
    </message>
    <message>
        <source>added</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>добавлен</translation>
    </message>
</context>
<context>
    <name>clgauge::DevicePage</name>
    <message>
        <source>Differences &amp;only</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Только &amp;отличия</translation>
    </message>
    <message>
        <source>Search capabilities and extensions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Поиск возможностей и расширений</translation>
    </message>
    <message>
        <source>Run to compare with</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон для сравнения</translation>
    </message>
    <message>
        <source>Compare &amp;with</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Срав&amp;нить с</translation>
    </message>
    <message>
        <source>Pick a device or a saved run from the list on the left.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Выберите в списке слева устройство или сохранённый прогон.</translation>
    </message>
    <message>
        <source>Asking the drivers for their devices…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Запрос устройств у драйверов…</translation>
    </message>
    <message>
        <source>As the driver reports it now</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>По текущим данным драйвера</translation>
    </message>
    <message>
        <source>As saved with the run of %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Как сохранено в прогоне от %1</translation>
    </message>
    <message>
        <source>As far as the imported text tells</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Насколько известно из импортированного текста</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не выбрано</translation>
    </message>
</context>
<context>
    <name>clgauge::EmptyState</name>
    <message>
        <source>Run now</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Запустить сейчас</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Открыть пример</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогонов пока нет</translation>
    </message>
    <message>
        <source>Run once now, before your next driver update: the old driver cannot be measured afterwards. Run again after the update, and this page shows what got faster, slower or broken.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сделайте прогон сейчас, до обновления драйвера: потом старый драйвер уже не измерить. После обновления повторите прогон, и здесь будет видно, что ускорилось, замедлилось или сломалось.</translation>
    </message>
</context>
<context>
    <name>clgauge::FindingView</name>
    <message>
        <source>What the driver said</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сообщение драйвера</translation>
    </message>
    <message>
        <source>Look &amp;again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Искать снова</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>What to do</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Что делать</translation>
    </message>
</context>
<context>
    <name>clgauge::FoundRuns</name>
    <message>
        <source>unknown device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>неизвестное устройство</translation>
    </message>
    <message>
        <source>%1 (%2 failed)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 (со сбоем: %2)</translation>
    </message>
    <message>
        <source>Already saved (%1)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Уже сохранён (%1)</translation>
    </message>
    <message>
        <source>Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Драйвер</translation>
    </message>
    <message>
        <source>Tool</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Программа</translation>
    </message>
    <message>
        <source>Results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Date</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Label</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Метка</translation>
    </message>
    <message>
        <source>From</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Источник</translation>
    </message>
</context>
<context>
    <name>clgauge::HealthBanner</name>
    <message>
        <source>&amp;Log and bug report…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Журнал и отчёт…</translation>
    </message>
    <message>
        <source>Test s&amp;tability…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проверить с&amp;табильность…</translation>
    </message>
    <message>
        <source>This run was short and touched little memory. A stability test fills the card and heats it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Этот запуск был коротким и затронул мало памяти. Тест стабильности заполняет и прогревает карту.</translation>
    </message>
</context>
<context>
    <name>clgauge::HeatMapView</name>
    <message>
        <source>Heat map of tests against drivers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тепловая карта тестов по драйверам</translation>
    </message>
    <message>
        <source>Up and Down move between tests, and Enter opens one over time.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Стрелки вверх и вниз выбирают тест, а Enter открывает его историю.</translation>
    </message>
</context>
<context>
    <name>clgauge::HistoryModel</name>
    <message>
        <source>unchanged</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>без изменений</translation>
    </message>
    <message>
        <source>%1, recovered</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, восстановилось</translation>
    </message>
    <message>
        <source>%1, still worse</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, всё ещё хуже</translation>
    </message>
</context>
<context>
    <name>clgauge::HistoryPage</name>
    <message>
        <source>No runs of this device yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогонов этого устройства пока нет</translation>
    </message>
    <message>
        <source>Each driver adds a column here, so that you can see which one changed a result. Run once now, before your next update.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Каждый драйвер добавляет сюда столбец, и видно, какой из них изменил результат. Сделайте прогон сейчас, до следующего обновления.</translation>
    </message>
    <message>
        <source>Click a test to see it over time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Щёлкните тест, чтобы увидеть его историю</translation>
    </message>
</context>
<context>
    <name>clgauge::HistoryView</name>
    <message>
        <source>Chart of the test over time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>График теста во времени</translation>
    </message>
    <message>
        <source>Left and Right move between runs, and Space picks one. The table has the same runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Стрелки влево и вправо переключают прогоны, пробел выбирает. Те же прогоны есть в таблице.</translation>
    </message>
</context>
<context>
    <name>clgauge::ImportDialog</name>
    <message>
        <source>Left &amp;out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пропу&amp;щено</translation>
    </message>
    <message>
        <source>Import</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Runs found</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Найденные прогоны</translation>
    </message>
    <message>
        <source>Left out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Пропущено</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Импортировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Вставить</translation>
    </message>
    <message>
        <source>Add &amp;files…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Добавить &amp;файлы…</translation>
    </message>
    <message>
        <source>&amp;Add folder…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Добавить &amp;папку…</translation>
    </message>
    <message>
        <source>Results of the selected run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Результаты выбранного прогона</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тест</translation>
    </message>
    <message>
        <source>Result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Note</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>Runs found: %1. Select one or more to correct them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Найдено прогонов: %1. Выберите один или несколько, чтобы исправить их данные.</translation>
    </message>
    <message>
        <source>Nothing could be imported. The reason is below.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ничего не удалось импортировать. Причина указана ниже.</translation>
    </message>
    <message>
        <source>Paste or drop the output of clpeak, vkpeak, OpenCL-Benchmark or ViennaCL, or clgauge&apos;s run files. Quote marks and the text around it do no harm.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вставьте или перетащите вывод clpeak, vkpeak, OpenCL-Benchmark или ViennaCL либо файлы прогонов clgauge. Знаки цитирования и текст вокруг не мешают.</translation>
    </message>
</context>
<context>
    <name>clgauge::ImportReader</name>
    <message>
        <source>Pasted text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вставленный текст</translation>
    </message>
</context>
<context>
    <name>clgauge::Library</name>
    <message>
        <source>That run is no longer among the saved ones.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Этого прогона больше нет среди сохранённых.</translation>
    </message>
</context>
<context>
    <name>clgauge::LikeForLikeDialog</name>
    <message>
        <source>&amp;Stop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Стоп</translation>
    </message>
    <message>
        <source>Measuring with clpeak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измерение в clpeak</translation>
    </message>
    <message>
        <source>clpeak is measuring %1. This can take some minutes; Stop keeps what it has measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clpeak измеряет %1. Это может занять несколько минут; «Стоп» сохранит уже измеренное.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ход выполнения</translation>
    </message>
    <message>
        <source>clpeak&apos;s output</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вывод clpeak</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>clgauge::MainWindow</name>
    <message>
        <source>Copied.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Скопировано.</translation>
    </message>
    <message>
        <source>There is nothing here to copy.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Здесь нечего копировать.</translation>
    </message>
    <message>
        <source>%1% – clgauge</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1% – clgauge</translation>
    </message>
    <message>
        <source>Measure the ticked tests (Ctrl+R)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измерить отмеченные тесты (Ctrl+R)</translation>
    </message>
    <message>
        <source>A run could not be saved. Close and lose it?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон не удалось сохранить. Закрыть и потерять его?</translation>
    </message>
</context>
<context>
    <name>clgauge::ManualDialog</name>
    <message>
        <source>Manual (in English)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Руководство (на английском)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Содержание</translation>
    </message>
</context>
<context>
    <name>clgauge::NotesView</name>
    <message>
        <source>Show less</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Свернуть</translation>
    </message>
    <message numerus="yes">
        <source>Show %n more</source>
        <comment>notes</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Показать ещё %n</numerusform>
            <numerusform>Показать ещё %n</numerusform>
            <numerusform>Показать ещё %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clgauge::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Скрыть</translation>
    </message>
</context>
<context>
    <name>clgauge::Notices</name>
    <message>
        <source>This run is not saved, and will be lost when clgauge closes. %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Этот прогон не сохранён и пропадёт при закрытии clgauge. %1</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>A run of %1 died during the test %2: the machine went down, or clgauge was killed. What it had measured is kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон на %1 оборвался на тесте %2: компьютер отключился или процесс clgauge был убит. Измеренное сохранено.</translation>
    </message>
    <message>
        <source>A run of %1 died between two tests. What it had measured is kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон на %1 оборвался между тестами. Измеренное сохранено.</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Продолжить без него</translation>
    </message>
    <message>
        <source>Go on</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>%1 has a new build of driver %2 since its last run.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>С последнего прогона у %1 новая сборка драйвера %2.</translation>
    </message>
    <message>
        <source>%1 has a new driver since its last run: %2, after %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>С последнего прогона у %1 новый драйвер: %2 вместо %3.</translation>
    </message>
    <message>
        <source>Run the same tests and compare</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Повторить тесты и сравнить</translation>
    </message>
    <message>
        <source>This baseline is a clpeak log, and clgauge measures differently. For like with like, run clpeak on the present driver, %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Базовый прогон — журнал clpeak, а clgauge измеряет иначе. Для честного сравнения запустите clpeak на текущем драйвере, %1.</translation>
    </message>
    <message>
        <source>Run clpeak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Запустить clpeak</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) found.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Найдена ещё %n проблема.</numerusform>
            <numerusform>Найдены ещё %n проблемы.</numerusform>
            <numerusform>Найдено ещё %n проблем.</numerusform>
        </translation>
    </message>
    <message>
        <source>What to do…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Что делать…</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Открыть пример</translation>
    </message>
    <message>
        <source>Run once now, before your next driver update: afterwards, the old driver can no longer be measured.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сделайте прогон сейчас, до обновления драйвера: потом старый драйвер уже не измерить.</translation>
    </message>
    <message>
        <source>Driver %1 has only a Quick run, which cannot tell a change from noise. Make a Standard run while this driver is still installed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Для драйвера %1 есть только быстрый прогон, а он не отличает изменение от шума. Сделайте стандартный прогон, пока драйвер ещё установлен.</translation>
    </message>
    <message>
        <source>Run Standard</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Стандартный прогон</translation>
    </message>
    <message>
        <source>Left out, that test counts as crashed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Если пропустить этот тест, он будет считаться аварийным.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Повторить тест</translation>
    </message>
    <message>
        <source>This run is not being saved. %1 Measuring goes on, and saving is tried again after each test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Этот прогон не сохраняется. %1 Измерение продолжается, попытка сохранить повторяется после каждого теста.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>A run of %1 could not be saved to its end. The disk may have been full.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон на %1 не удалось сохранить до конца. Возможно, диск был заполнен.</translation>
    </message>
    <message>
        <source>The run begins when they have finished.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон начнётся, когда они закончат.</translation>
    </message>
    <message numerus="yes">
        <source>That can leave verdicts unclear. Without an answer, the run begins within %n second(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Из-за этого вердикты могут остаться под вопросом. Без ответа прогон начнётся в течение %n секунды.</numerusform>
            <numerusform>Из-за этого вердикты могут остаться под вопросом. Без ответа прогон начнётся в течение %n секунд.</numerusform>
            <numerusform>Из-за этого вердикты могут остаться под вопросом. Без ответа прогон начнётся в течение %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wait for them</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Подождать их</translation>
    </message>
    <message>
        <source>Measure anyway</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Всё равно измерить</translation>
    </message>
</context>
<context>
    <name>clgauge::Pages</name>
    <message>
        <source>Pages</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измерение</translation>
    </message>
    <message>
        <source>Compare</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>History</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>История</translation>
    </message>
    <message>
        <source>Device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Stability</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Стабильность</translation>
    </message>
</context>
<context>
    <name>clgauge::PassesView</name>
    <message>
        <source>Chart of the passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>График проходов</translation>
    </message>
    <message>
        <source>Pass %1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проход %1: %2</translation>
    </message>
</context>
<context>
    <name>clgauge::PicturePreview</name>
    <message>
        <source>Preview of the picture</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Предпросмотр картинки</translation>
    </message>
    <message>
        <source>Drag the picture into a browser, a mail or a folder.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Перетащите картинку в браузер, письмо или папку.</translation>
    </message>
</context>
<context>
    <name>clgauge::ProgramDialog</name>
    <message>
        <source>&amp;Lower is better</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Меньше — лучше</translation>
    </message>
    <message>
        <source>&amp;Try it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>П&amp;опробовать</translation>
    </message>
    <message>
        <source>The program&apos;s output</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Вывод программы</translation>
    </message>
    <message>
        <source>Add program</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Добавить программу</translation>
    </message>
    <message>
        <source>It is measured like any test, kernel by kernel. It must end by itself. Its command and output are never shared.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Она измеряется как любой тест, ядро за ядром. Она должна завершаться сама. Её команда и вывод никогда не публикуются.</translation>
    </message>
    <message>
        <source>Its output will appear here. Click a figure in it to measure that too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Здесь появится её вывод. Щёлкните в нём по числу, чтобы измерять и его.</translation>
    </message>
    <message>
        <source>Optional; those of llama-bench and hashcat are found unasked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Необязательно; показатели llama-bench и hashcat находятся сами</translation>
    </message>
    <message>
        <source>Optional; a file that it writes, or - for what it prints</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Необязательно; файл, который она пишет, или - для её вывода</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Об&amp;зор…</translation>
    </message>
    <message>
        <source>&amp;Command:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Команда:</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Папка:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Имя:</translation>
    </message>
    <message>
        <source>&amp;Figure:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Показате&amp;ль:</translation>
    </message>
    <message>
        <source>&amp;Same output:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тот &amp;же вывод:</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Добавить</translation>
    </message>
    <message>
        <source>S&amp;ave</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Stop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Running on %1…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Выполняется на %1…</translation>
    </message>
    <message>
        <source>It ran on %1, and took %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Она работала на %1 и заняла %2.</translation>
    </message>
    <message>
        <source>Kernels: %1. The longest: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ядер: %1. Самые долгие: %2.</translation>
    </message>
    <message>
        <source>Figures: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Показатели: %1.</translation>
    </message>
    <message>
        <source>There is a program &quot;%1&quot; already. Choose another name.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Программа «%1» уже есть. Выберите другое имя.</translation>
    </message>
</context>
<context>
    <name>clgauge::ReportView</name>
    <message>
        <source>Chart of the results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Диаграмма результатов</translation>
    </message>
</context>
<context>
    <name>clgauge::ResultPage</name>
    <message>
        <source>No result yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Результата пока нет</translation>
    </message>
    <message>
        <source>After a run, this page says whether the device is well, and how near it comes to its peaks.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>После прогона эта страница покажет, в порядке ли устройство и насколько оно близко к своим пикам.</translation>
    </message>
    <message>
        <source>A run cannot be read</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не удаётся прочитать прогон</translation>
    </message>
</context>
<context>
    <name>clgauge::ResultView</name>
    <message>
        <source>Results</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Результаты</translation>
    </message>
</context>
<context>
    <name>clgauge::RowDetail</name>
    <message>
        <source>Re-test changed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Перепроверить</translation>
    </message>
    <message>
        <source>Bug report…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Отчёт об ошибке…</translation>
    </message>
    <message>
        <source>As table</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Таблицей</translation>
    </message>
    <message>
        <source>About the selected test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>О выбранном тесте</translation>
    </message>
    <message>
        <source>Make a separate Thorough run of the tests that are changed or unclear</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сделать отдельный тщательный прогон тестов, которые изменились или под вопросом</translation>
    </message>
    <message>
        <source>Write up this test for the driver&apos;s developers</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Составить отчёт об этом тесте для разработчиков драйвера</translation>
    </message>
    <message>
        <source>Log</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>Table of the passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Таблица проходов</translation>
    </message>
    <message>
        <source>Table of the sensors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Таблица датчиков</translation>
    </message>
    <message>
        <source>Details</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Подробности</translation>
    </message>
    <message>
        <source>Passes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проходы</translation>
    </message>
    <message>
        <source>Table of the kernel shapes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Таблица вариантов ядра</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Датчики</translation>
    </message>
    <message>
        <source>Points</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Точки</translation>
    </message>
    <message>
        <source>With %1 confidence, %2. Changes under %3 do not count.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>С доверительной вероятностью %1: %2. Изменения меньше %3 не учитываются.</translation>
    </message>
    <message>
        <source>%1 of the theoretical peak of %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 от теоретического пика %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Код</translation>
    </message>
    <message>
        <source>Functions</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Функции</translation>
    </message>
    <message>
        <source>None of these runs&apos; cards is here with its driver, so nothing can be tested again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ни одной карты из этих прогонов с её драйвером здесь нет, поэтому перепроверить ничего нельзя</translation>
    </message>
</context>
<context>
    <name>clgauge::RowPicker</name>
    <message>
        <source>Search</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Search the rows</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Поиск по строкам</translation>
    </message>
    <message>
        <source>All</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Все</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>Chosen rows</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Выбранные строки</translation>
    </message>
</context>
<context>
    <name>clgauge::RunBar</name>
    <message>
        <source>Add run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Добавить прогон</translation>
    </message>
    <message>
        <source>Compare up to %1 runs. Each is compared with the first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Можно сравнить до %1 прогонов. Каждый сравнивается с первым.</translation>
    </message>
    <message>
        <source>Take this run out of the comparison</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Убрать этот прогон из сравнения</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>noun</comment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогон</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Убрать: %1</translation>
    </message>
    <message>
        <source>Swap the two runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Поменять прогоны местами</translation>
    </message>
    <message>
        <source>For another run, add any and change it in its box</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Чтобы выбрать другой прогон, добавьте любой и смените его в списке</translation>
    </message>
</context>
<context>
    <name>clgauge::RunController</name>
    <message>
        <source>Another run is under way. Wait for it, or stop it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Уже идёт другой прогон. Дождитесь его окончания или остановите его.</translation>
    </message>
    <message>
        <source>None of these tests is one that clgauge measures.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ни один из этих тестов clgauge не измеряет.</translation>
    </message>
</context>
<context>
    <name>clgauge::RunPage</name>
    <message>
        <source>&amp;Log and bug report…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Журнал и отчёт…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Progress</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ход выполнения</translation>
    </message>
    <message>
        <source>Asking the drivers for their devices…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Запрос устройств у драйверов…</translation>
    </message>
    <message>
        <source>There is no device to measure. Devices ▸ Check drivers says why.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нет устройства для измерения. Причину покажет Устройства ▸ Проверить драйверы.</translation>
    </message>
    <message>
        <source>To measure, pick a device that is present from the list on the left.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Для измерения выберите в списке слева подключённое устройство.</translation>
    </message>
    <message>
        <source>Tick a driver to measure.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Отметьте драйвер для измерения.</translation>
    </message>
    <message>
        <source>Tick at least one test.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Отметьте хотя бы один тест.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Запуск…</translation>
    </message>
    <message>
        <source>Pass %1 of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Проход %1 из %2</translation>
    </message>
    <message>
        <source>No device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нет устройства</translation>
    </message>
    <message>
        <source>Leave the machine alone while it is measured. Stop keeps what has been measured so far.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Не нагружайте компьютер во время измерения. «Стоп» сохранит уже измеренное.</translation>
    </message>
    <message>
        <source>The theoretical peak is %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Теоретический пик — %1.</translation>
    </message>
    <message>
        <source>not completed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>не завершён</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s), about %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n тест, около %1</numerusform>
            <numerusform>%n теста, около %1</numerusform>
            <numerusform>%n тестов, около %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Measuring under %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измерение с %1</translation>
    </message>
    <message>
        <source>not measured yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ещё не измерен</translation>
    </message>
    <message>
        <source>Press Run. Each result is checked before its time counts.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Запустите измерение. Каждый результат проверяется, прежде чем его время будет учтено.</translation>
    </message>
    <message>
        <source>Add &amp;program…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Добавить про&amp;грамму…</translation>
    </message>
    <message>
        <source>&amp;Change or remove…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Изменить или удалить…</translation>
    </message>
    <message>
        <source>Measure a program of your own like any test, kernel by kernel.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Измерить свою программу как любой тест, ядро за ядром.</translation>
    </message>
    <message>
        <source>Compiling the kernels…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Компиляция ядер…</translation>
    </message>
</context>
<context>
    <name>clgauge::SensorView</name>
    <message>
        <source>Chart of the sensors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>График датчиков</translation>
    </message>
</context>
<context>
    <name>clgauge::ShareDialog</name>
    <message>
        <source>Share</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Preview of the text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Предпросмотр текста</translation>
    </message>
    <message>
        <source>Save run &amp;files…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Файлы прогонов…</translation>
    </message>
    <message>
        <source>A reader can drop these on their own clgauge, to compare with their card.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Читатель может перетащить их в свой clgauge и сравнить со своей картой.</translation>
    </message>
    <message>
        <source>Copy &amp;image</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Копировать &amp;картинку</translation>
    </message>
    <message>
        <source>Copy &amp;text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Копировать &amp;текст</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Сохранить…</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Your user name, host name and serial numbers are left out.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ваше имя, имя хоста и серийные номера скрыты.</translation>
    </message>
    <message>
        <source>PNG, %1 × %2 pixels, %3. Drag it out, or copy it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>PNG, %1 × %2 пикс., %3. Перетащите или скопируйте.</translation>
    </message>
    <message>
        <source>Such forums often take no more than %1: choose fewer rows or a smaller width.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Такие форумы часто принимают не более %1: выберите меньше строк или меньшую ширину.</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Картинка в буфере обмена.</translation>
    </message>
    <message>
        <source>The text is on the clipboard.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Текст в буфере обмена.</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Картинка PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Картинка SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF picture (*.pdf)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Картинка PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Text for this destination (*.%1)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Текст для этой площадки (*.%1)</translation>
    </message>
    <message>
        <source>Save</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сохранено: %1.</translation>
    </message>
    <message>
        <source>Save run files</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сохранить файлы прогонов</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n run file(s) in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>В %1 сохранён %n файл прогона.</numerusform>
            <numerusform>В %1 сохранены %n файла прогонов.</numerusform>
            <numerusform>В %1 сохранено %n файлов прогонов.</numerusform>
        </translation>
    </message>
    <message>
        <source>One moment…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Минутку…</translation>
    </message>
    <message>
        <source>Save &amp;all charts…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Все &amp;диаграммы…</translation>
    </message>
    <message>
        <source>A picture for each test, and their figures as a CSV file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Картинка для каждого теста и их значения в файле CSV.</translation>
    </message>
    <message>
        <source>The text has %L1 characters, and such a site may take only %L2. Choose fewer rows.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Символов в тексте: %L1, а такой сайт может принять только %L2. Выберите меньше строк.</translation>
    </message>
    <message>
        <source>Save all charts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сохранить все диаграммы</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n chart(s) and their figures in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n диаграмма и значения сохранены в %1.</numerusform>
            <numerusform>%n диаграммы и значения сохранены в %1.</numerusform>
            <numerusform>%n диаграмм и значения сохранены в %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clgauge::ShareForm</name>
    <message>
        <source>Dar&amp;k background</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тё&amp;мный фон</translation>
    </message>
    <message>
        <source>Optional</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Необязательно</translation>
    </message>
    <message>
        <source> pixels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation> пикс.</translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Площадка</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>Tit&amp;le</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Заголовок</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ст&amp;роки</translation>
    </message>
    <message>
        <source>Picture&apos;s &amp;width</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Ширина</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Вид картинки</translation>
    </message>
    <message>
        <source>Card</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Карточка</translation>
    </message>
    <message>
        <source>Full picture</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Полная картинка</translation>
    </message>
    <message>
        <source>Names of progra&amp;ms and kernels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Имена про&amp;грамм и ядер</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тест</translation>
    </message>
    <message>
        <source>A chart for each test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Диаграмма для каждого теста</translation>
    </message>
    <message>
        <source>One test&apos;s chart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Диаграмма одного теста</translation>
    </message>
</context>
<context>
    <name>clgauge::Sidebar</name>
    <message>
        <source>Devices and saved runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Устройства и сохранённые прогоны</translation>
    </message>
</context>
<context>
    <name>clgauge::SidebarActions</name>
    <message>
        <source>&amp;Open in Compare</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Открыть в сравнении</translation>
    </message>
    <message>
        <source>&amp;Label…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Метка…</translation>
    </message>
    <message>
        <source>Label</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Метка</translation>
    </message>
    <message>
        <source>A label for this run, such as &quot;before the update&quot;:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Метка для этого прогона, например «до обновления»:</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>&amp;Belongs to</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>От&amp;носится к</translation>
    </message>
    <message>
        <source>Move to &amp;trash</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>В кор&amp;зину</translation>
    </message>
    <message>
        <source>&amp;Name driver…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Имя драйвера…</translation>
    </message>
    <message>
        <source>Name driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Имя драйвера</translation>
    </message>
    <message>
        <source>A name to show in place of this driver&apos;s version:</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Имя, которое будет показано вместо версии этого драйвера:</translation>
    </message>
    <message>
        <source>&amp;Remove added driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Убрать добавленный драйвер</translation>
    </message>
    <message>
        <source>Save run</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сохранить прогон</translation>
    </message>
    <message>
        <source>clgauge runs (*.json)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Прогоны clgauge (*.json)</translation>
    </message>
    <message>
        <source>A device of its &amp;own</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Отдельному устройству</translation>
    </message>
    <message>
        <source>Whichever &amp;matches</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Подходящему устройству</translation>
    </message>
    <message>
        <source>&amp;Undo deletion</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Отменить удал&amp;ение</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) moved to the trash. Ctrl+Z undoes that.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n прогон перемещён в корзину. Отмена: Ctrl+Z.</numerusform>
            <numerusform>%n прогона перемещены в корзину. Отмена: Ctrl+Z.</numerusform>
            <numerusform>%n прогонов перемещено в корзину. Отмена: Ctrl+Z.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename &amp;device…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Переименовать устройство…</translation>
    </message>
    <message>
        <source>Remove de&amp;vice…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>У&amp;далить устройство…</translation>
    </message>
    <message numerus="yes">
        <source>A folder for %n run(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Папка для %n прогона</numerusform>
            <numerusform>Папка для %n прогонов</numerusform>
            <numerusform>Папка для %n прогонов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) saved in %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n прогон сохранён в %1.</numerusform>
            <numerusform>%n прогона сохранены в %1.</numerusform>
            <numerusform>%n прогонов сохранены в %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Переименовать устройство</translation>
    </message>
    <message>
        <source>Remove device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Удалить устройство</translation>
    </message>
    <message numerus="yes">
        <source>Move the %n run(s) of %1 to the trash?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>Переместить %n прогон устройства %1 в корзину?</numerusform>
            <numerusform>Переместить %n прогона устройства %1 в корзину?</numerusform>
            <numerusform>Переместить %n прогонов устройства %1 в корзину?</numerusform>
        </translation>
    </message>
    <message>
        <source>The device stays in the list for as long as it is present.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Устройство останется в списке, пока оно подключено.</translation>
    </message>
    <message>
        <source>The new name is shown only in this window, not in what you share.
Leave it empty to use the original name.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Новое имя видно только в этом окне, но не в публикациях.
Оставьте поле пустым, чтобы вернуть исходное имя.</translation>
    </message>
</context>
<context>
    <name>clgauge::SidebarModel</name>
    <message>
        <source>No OpenCL driver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нет драйвера OpenCL</translation>
    </message>
    <message>
        <source>not present</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>отсутствует</translation>
    </message>
    <message>
        <source>Added</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Добавлен</translation>
    </message>
    <message>
        <source>Installed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Установлен</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n прогон</numerusform>
            <numerusform>%n прогона</numerusform>
            <numerusform>%n прогонов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clgauge::SidebarPane</name>
    <message>
        <source>Search devices, drivers, runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Поиск устройств, драйверов, прогонов</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ничего не найдено.</translation>
    </message>
</context>
<context>
    <name>clgauge::StabilityPage</name>
    <message>
        <source>Compare with the &amp;last</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сравнить с п&amp;рошлым</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>До остановки</translation>
    </message>
    <message>
        <source>No device</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Нет устройства</translation>
    </message>
    <message>
        <source>Stop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Начать</translation>
    </message>
    <message>
        <source>This test fills the card&apos;s memory, heats the card, and checks every result. Use it on a used card, after an undervolt, or if you get crashes. Choose a duration, and press Start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Этот тест заполняет память карты, прогревает её и проверяет каждый результат. Он пригодится для подержанной карты, после андервольтинга или при сбоях. Выберите длительность и нажмите «Начать».</translation>
    </message>
    <message>
        <source>To test a card, pick one that is present from the list on the left.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Чтобы проверить карту, выберите слева ту, что установлена.</translation>
    </message>
    <message>
        <source>Stability</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Стабильность</translation>
    </message>
    <message>
        <source>clgauge changes no clock, fan or limit, and stops at the driver&apos;s limit of temperature.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>clgauge не меняет частоты, вентиляторы и лимиты и останавливается на пределе температуры драйвера.</translation>
    </message>
</context>
<context>
    <name>clgauge::StabilityView</name>
    <message>
        <source>Figures and curves of the stability test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Показатели и графики теста стабильности</translation>
    </message>
</context>
<context>
    <name>clgauge::TestHistory</name>
    <message>
        <source>‹ All tests</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>‹ Все тесты</translation>
    </message>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тест</translation>
    </message>
    <message>
        <source>Summary</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Сводка</translation>
    </message>
    <message>
        <source>Table of the runs</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Таблица прогонов</translation>
    </message>
    <message>
        <source>After your next driver update, run again to see it beside this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>После обновления драйвера повторите прогон, чтобы увидеть его рядом с этим.</translation>
    </message>
    <message>
        <source>Now pick the run to compare it with.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Теперь выберите прогон для сравнения.</translation>
    </message>
    <message>
        <source>Pick two dots, or tick two rows, to compare their runs.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Выберите две точки или строки для сравнения.</translation>
    </message>
</context>
<context>
    <name>clgauge::TestTree</name>
    <message>
        <source>Tests</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тесты</translation>
    </message>
</context>
<context>
    <name>clgauge::TestTreeModel</name>
    <message>
        <source>Test</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Тест</translation>
    </message>
    <message>
        <source>Result</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Best</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Spread</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Разброс</translation>
    </message>
    <message>
        <source>Of peak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>От пика</translation>
    </message>
    <message>
        <source>Status</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Статус</translation>
    </message>
    <message>
        <source>What it measures</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Описание</translation>
    </message>
    <message>
        <source>The vector width that gave this result.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Ширина вектора, давшая этот результат.</translation>
    </message>
    <message>
        <source>The standard deviation between passes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Стандартное отклонение между проходами.</translation>
    </message>
    <message>
        <source>The share of the card&apos;s theoretical peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Доля теоретического пика карты.</translation>
    </message>
    <message>
        <source>A blue bar is the share of the theoretical peak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Синяя полоса — доля теоретического пика.</translation>
    </message>
    <message>
        <source>checks</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>проверок</translation>
    </message>
</context>
<context>
    <name>clgauge::TextDialog</name>
    <message>
        <source>&amp;Copy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>Copied</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Скопировано</translation>
    </message>
</context>
</TS>
