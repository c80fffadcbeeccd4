import fc from "fast-check";
import { expect, it } from "vitest";
import { parseCollectionCsv, printCollectionCsv } from "../../../src/service/collection/csv.ts";

const read = (text: string) =>
  parseCollectionCsv(text, "cards.csv").map(
    ({ qty, name, set, number, finish }) => `${qty} ${name}|${set}|${number}|${finish}`,
  );

it.each([
  ['Quantity,Name,Finish,Edition Name,Edition Code,Collector Number\n2,"Ash, Warden",Foil,Mirage,mir,7'],
  ['Count,Tradelist Count,Name,Edition,Edition Code,Card Number,Foil\n2,0,"Ash, Warden",Mirage,mi,7,foil'],
  ['"sep=,"\r\nQuantity,Card Name,Set Code,Card Number,Printing\r\n2,"Ash, Warden",MIR,7,Gilded Foil\r\n'],
  ['Card Name,Quantity,ID #,Set,Collector #,Premium\n"Ash, Warden",2,99,MI,7/350,Yes'],
  ['Quantity,Name,Simple Name,Set,Card Number,Set Code,Printing\n2,Ash (Retro),"Ash, Warden",Mirage,007,MIR,Foil'],
  ['Card,Set ID,Set Name,Quantity,Foil,Collector Number\n"Ash, Warden",MIR,Mirage,2,foil,7'],
  ["My cards\n\n QTY ; NAME ;SETCODE;COLLECTOR NUMBER;FINISH\n;;;;\n2,00; Ash, Warden ;mir;7;foil\n2;;;;\n"],
  ["Name\tSet code\tCollector number\tFoil\tQuantity\rAsh, Warden\tMIR\t7\tTRUE\t2x\rNone\tMIR\t8\t\t0"],
  ['Total Qty,Reg Qty,Foil Qty,Card,Set,Number\n2,0,2,"Ash, Warden",MIR,7'],
  ['Total Qty,Foil Qty,Card,Set,Number\n2,2,"Ash, Warden",MIR,7'],
  ['"My cards\nName,"Price, USD",Qty,Year,Set,Number,Foil\n"Ash, Warden",1,2,1996,MIR,7,foil'],
])("reads %j", (text) => {
  expect(read(text)).toEqual(["2 Ash, Warden|mir|7|foil"]);
});

it("keeps a row that has lost its name, so that it can be listed as left out", () => {
  expect(read("Qty,Name,Set\n3,,mir\n3,,Total")).toEqual(["3 |mir||nonfoil"]);
});

it("marks proxies and wish lists", () => {
  const rows = parseCollectionCsv("Qty,Name,Proxy,Binder Type\n1,A,False,deck\n1,B,True,deck\n1,C,,list", "cards.csv");
  expect(rows.filter((row) => row.mayBeUnowned).map(({ name }) => name)).toEqual(["B", "C"]);
});

it("tells the finishes apart, and a set's name from its code", () => {
  const finishes = ["Normal", "nonfoil", "Non-Foil", "regular", "No", "", "foil_etched", "Etched"];
  const rows = read(`Qty,Name,Set,Finish\n${finishes.map((finish) => `1,Elf,Exodus,${finish}`).join("\n")}`);
  expect(rows).toEqual([...Array(6).fill("1 Elf|||nonfoil"), "1 Elf|||etched", "1 Elf|||etched"]);
});

it.each([
  ["1,Elf", "cards.csv: No header row"],
  ["Name,Set\nElf,mir", "cards.csv:1: The table has no quantity column"],
  ['Qty,Name,Note\n1,Elf,"two\nlines"\n\nsome,Orc,', 'cards.csv:5: "some" is not a quantity'],
  ["Qty,Name\n1.200,Elf", '"1.200" is not a quantity'],
  ["Qty,Name\n1,Elf\n4 Orc", 'cards.csv:3: "4 Orc" is not a quantity'],
  ["Qty,Name\n-1,Elf", '"-1" is not a quantity'],
  ["Qty,Name\n100000,Elf", "up to 99,999"],
  ["Qty,Name\n1,Ash, Warden", "cards.csv:2: This row has more cells"],
  ['Qty,Name\n1,Elf\n1,"Ash\n1,Orc', "cards.csv:3: The double quotes"],
  ["Qty,Name\n1,D\ufffdl", "cards.csv:2: This name is not in UTF-8"],
])("refuses %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

it("refuses too many rows before reading any", () => {
  expect(() => read(`Qty,Name\n${"x,Elf\n".repeat(200_001)}`)).toThrow("at most 200,000 rows");
});

it("prints no cell that a spreadsheet would run, and reads back what it prints", () => {
  const holding = fc.record({
    name: fc.stringMatching(/^[-+=@A][a-z ,;"'=()]{0,12}[a-z"]$/),
    set: fc.constantFrom("", "m21", "10e"),
    number: fc.constantFrom("", "7", "741z", "DDC-49", "12★"),
    finish: fc.constantFrom("nonfoil", "foil", "etched"),
    guessed: fc.boolean(),
    qty: fc.integer({ min: 1, max: 99_999 }),
  });
  const roundTrip = fc.property(fc.array(holding), (holdings) => {
    const text = printCollectionCsv(holdings);
    expect(text).not.toMatch(/^\d+,"?[-+=@]/m);
    expect(parseCollectionCsv(text, "").map(({ line, ...rest }) => rest)).toEqual(
      holdings.map((held) => ({ ...held })),
    );
  });
  fc.assert(roundTrip, { seed: 7 });
});
