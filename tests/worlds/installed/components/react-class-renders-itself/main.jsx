import { Component } from 'react';
import { createRoot } from 'react-dom/client';

class Seat extends Component {
  componentDidMount() {
    console.log('@seat', this.props.name);
  }
  render() {
    return <li>{this.props.name}</li>;
  }
}

class SeatMap extends Component {
  state = { seats: ['1A'] };
  componentDidMount() {
    this.setState({ seats: ['1A', '1B'] }, () => console.log('@state-set'));
    Promise.resolve().then(() => console.log('@job'));
    console.log('@map-mounted', this.state.seats.length);
  }
  componentDidUpdate() {
    console.log('@map-updated');
  }
  render() {
    return <ul>{this.state.seats.map((name) => <Seat key={name} name={name} />)}</ul>;
  }
}

createRoot(document.getElementById('root')).render(<SeatMap />);
console.log('@started');
