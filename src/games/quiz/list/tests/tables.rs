use super::*;

#[test]
fn tables_are_read() {
    check(&[
        ("Milk\t1.25\n6 eggs\t2", "Milk//125; 6 eggs//200"),
        ("1.25\tMilk\n2\tBread", "Milk//125; Bread//200"),
        (
            "1\tMilk\t2 l\t3\n2\tTea\t80 g\t2",
            "Milk/2 l/300; Tea/80 g/200",
        ),
        ("Milk\t2\t$1.25", "Milk//125"),
        (
            "Quiz 2026,,\r\n,,\r\nPrice,Qty,Item\r\n\"1,299.00\",2,\"TV, 55\"\"\"\r\n",
            "heading; heading; TV, 55\"/2/129900",
        ),
        (
            "Year,2026\nItem,Price\nMilk,1.25",
            "heading; heading; Milk//125",
        ),
        ("Item,Price\niPhone 15,799", "heading; iPhone 15//79900"),
        (
            "\u{feff}sep=;\nÜRÜN;FİYAT\nSüt;42,50\nToplam;42,50",
            "heading; heading; Süt//4250; heading",
        ),
        ("Item,Price (pence)\nMilk,85", "heading; Milk//85"),
        ("Cot\tn/a\nMilk\t1,25", "NotAPrice; Milk//125"),
        ("```\n*Tea*\t2\n```", "*Tea*//200"),
        (
            "Dairy\tMilk\t1.25\nDairy\tButter\t2",
            "Milk//125; Butter//200",
        ),
        ("\"Two\nlines\"\t3", "Two lines//300"),
        (
            "| Item | Price |\n|---|---|\n| Milk | 1.25 |",
            "heading; Milk//125",
        ),
    ]);
}

#[test]
fn the_name_is_not_the_category() {
    check(&[
        (
            "Category,Article,Price\nDairy,Milk,1\nTotal,,1",
            "heading; Milk//100; heading",
        ),
        (
            "Notes,Product name (English),Price\nFresh,Milk,1",
            "heading; Milk//100",
        ),
        ("Item type,Item,Price\nDairy,Milk,1", "heading; Milk//100"),
        (
            "Shop name,Description,Price\nAldi,Milk,1",
            "heading; Milk//100",
        ),
        ("קבוצת מוצר,שם המוצר,מחיר\nמאפים,לחם,8", "heading; לחם//800"),
        (
            "Tipo de producto;Nombre del producto;Precio\nFruta;Uvas;2",
            "heading; Uvas//200",
        ),
        (
            "Dairy\tMilk\t1\nDairy\tCream\t2\nFruit\tFigs\t3\nMeat\tHam\t4\nFish\tCod\t5",
            "Milk//100; Cream//200; Figs//300; Ham//400; Cod//500",
        ),
    ]);
}

#[test]
fn sizes_and_units_are_kept() {
    check(&[
        (
            "Item,Qty,Net,Price\nNuts,2,100 g,3",
            "heading; Nuts/100 g/300",
        ),
        (
            "Item,Weight (g),Price\nNuts,100,3",
            "heading; Nuts/100 g/300",
        ),
        (
            "Item,Qty,Unit,Price\nNuts,100,g,3",
            "heading; Nuts/100 g/300",
        ),
        ("Item,Unit,Price\nFigs,kg,3", "heading; Figs/kg/300"),
        ("Item,SKU,Price\nNuts,A12,3", "heading; Nuts//300"),
        ("Item,Price per 100 g\nNuts,3", "heading; Nuts/100 g/300"),
        ("מוצר,מחיר לק\"ג\nתאנים,30", "heading; תאנים/ק\"ג/3000"),
        ("Figs\t$3/kg\nHam\t9.50 per lb", "Figs/kg/300; Ham/lb/950"),
        ("Figs\t500 g\t$3/kg", "Figs, 500 g/kg/300"),
    ]);
}

#[test]
fn a_magnitude_counts_in_a_cell_beside_it_or_above_it() {
    check(&[
        (
            "Yacht\t$2 million\nCar\t$35k",
            "Yacht//200000000; Car//3500000",
        ),
        ("Yacht\t2\tmillion", "Yacht//200000000"),
        ("Item,Price ($m)\nYacht,2.5", "heading; Yacht//250000000"),
        ("Item,Price (£'000)\nCar,35", "heading; Car//3500000"),
        ("Ürün;Fiyat (bin TL)\nAraba;850", "heading; Araba//85000000"),
        (
            "Producto;Precio (miles de €)\nCoche;35",
            "heading; Coche//3500000",
        ),
        ("Item,Price per thousand\nNails,9", "heading; Nails//900"),
        ("Item,Price M\nShirt,9", "heading; Shirt//900"),
        ("Hose\t15m\t12", "Hose/15m/1200"),
    ]);
}

#[test]
fn a_stray_quote_joins_no_rows() {
    check(&[
        (
            "\"Socks,4.50\nBibs,12\nCot,9",
            "Socks//450; Bibs//1200; Cot//900",
        ),
        (
            "4.50\t\"Socks\n99\tTablet 10\"",
            "Socks//450; Tablet 10\"//9900",
        ),
        ("Bibs;12\n\"Cot;9", "Bibs//1200; Cot//900"),
        (
            "\"Tea, hot\nand wet\",2\nJam,3",
            "Tea, hot and wet//200; Jam//300",
        ),
    ]);
}

#[test]
fn typed_lines_are_not_taken_for_a_table() {
    check(&[
        ("1.\tMilk $5\n2.\tTea $7", "Milk//500; Tea//700"),
        ("1\tMilk $5\n2\tTea $7", "Milk//500; Tea//700"),
        ("Gifts, with prices\nLeche 1,25", "NoPrice; Leche//125"),
        ("Milk $2\nTea\t3\nJam\t4", "Milk//200; Tea//300; Jam//400"),
    ]);
}

#[test]
fn the_player_chooses_the_columns() {
    let text = "Shop,Item,,Old price,New price (£)\nAldi,Tea,,1,2\nLidl,Jam,,3,4\nAsda,Ham,,5,6\nSpar,Egg,,7,8";
    let table = unanswered(text, target()).table.unwrap();
    let shown = |column: &Column| format!("{} {}", column.heading, column.examples.join(" "));
    assert_eq!(
        Vec::from_iter(table.shown.iter().map(shown)),
        [
            "Shop Aldi Lidl Asda",
            "Item Tea Jam Ham",
            "Old price 1 3 5",
            "New price (£) 2 4 6"
        ]
    );

    let mut columns = table.columns;
    for (column, role, currency, expected) in [
        (4, Some(Role::Price), "GBP", "Tea//200"),
        (3, Some(Role::Price), "USD", "Tea//100"),
        (0, Some(Role::Size), "USD", "Tea/Aldi/100"),
        (0, Some(Role::Name), "USD", "Aldi//100"),
        (3, None, "USD", "ColumnsNotChosen"),
    ] {
        columns = columns.with(column, role);
        let answers = Answers {
            columns: Some(columns),
            ..Answers::default()
        };
        let list = read(text, target(), answers).unwrap();
        assert_eq!(describe(&list).split("; ").nth(1), Some(expected));
        assert_eq!(list.currency.code(), currency);
    }
}
